#include "bullwark/ui/profile_format.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace bullwark {
namespace {

using Json = nlohmann::json;

constexpr int kMaxDepth = 32;
constexpr int kMaxWindowSide = 16384;
constexpr int kMaxCount = std::numeric_limits<int>::max();

constexpr std::array<const char*, kActions.size()> kActionKeys{
    "up",     "down",  "left",    "right",      "fire",  "call",
    "rewind", "pause", "restart", "fullscreen", "debug", "print_state"};

struct NumberField {
    const char* key;
    int Settings::* member;
    int low;
    int high;
};
constexpr std::array kNumbers{
    NumberField{"music_volume", &Settings::musicVolume, 0, 100},
    NumberField{"effects_volume", &Settings::effectsVolume, 0, 100},
    NumberField{"game_speed", &Settings::gameSpeed, Settings::kMinSpeed, 100},
    NumberField{"window_width", &Settings::windowWidth, Settings::kMinWindowWidth, kMaxWindowSide},
    NumberField{"window_height", &Settings::windowHeight, Settings::kMinWindowHeight, kMaxWindowSide},
};

struct SwitchField {
    const char* key;
    bool Settings::* member;
};
constexpr std::array kSwitches{
    SwitchField{"fullscreen", &Settings::fullscreen},
    SwitchField{"vsync", &Settings::vsync},
    SwitchField{"window_maximised", &Settings::windowMaximised},
    SwitchField{"shake_and_flashes", &Settings::shakeAndFlashes},
};

constexpr std::array kPositionFields{std::pair{"window_x", &Settings::windowX},
                                     std::pair{"window_y", &Settings::windowY}};
constexpr int kMaxWindowCoordinate = 1'000'000;

struct FormatError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

Json parseDocument(std::string_view text) {
    if (text.size() > kMaxProfileBytes)
        throw FormatError(fmt::format("it is larger than {} bytes", kMaxProfileBytes));
    const auto limitDepth = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > kMaxDepth) throw FormatError(fmt::format("it nests deeper than {} levels", kMaxDepth));
        return true;
    };
    return Json::parse(text, limitDepth, /*allow_exceptions=*/true, /*ignore_comments=*/true);
}

/// Throws for the first value whose type differs from its counterpart's in `schema`. There, the key "*"
/// stands for every key, and an array's one element for every element.
void validateTypes(const Json& value, const Json& schema, const std::string& path) {
    if (std::string_view(value.type_name()) != schema.type_name()) {
        throw FormatError(fmt::format("'{}' must be of type {}, not {}", path.empty() ? "/" : path,
                                      schema.type_name(), value.type_name()));
    }
    if (!value.is_structured()) return;
    for (const auto& [key, member] : value.items()) {
        const auto expected = schema.is_array() || schema.contains("*") ? schema.begin() : schema.find(key);
        if (expected != schema.end())
            validateTypes(member, *expected, path.empty() ? key : fmt::format("{}/{}", path, key));
    }
}

int clamped(const Json& number, int low, int high) {
    return static_cast<int>(std::clamp<double>(number.get<double>(), low, high));
}

Json objectAt(const Json& parent, const char* key) {
    return parent.value(key, Json::object_t{});
}

template <class Button>
void readLayout(const Json& stored, Layout<Button>& layout, int lowest) {
    constexpr int kCount = static_cast<int>(Button::Count);
    for (const Action action : kActions) {
        const auto found = stored.find(kActionKeys.at(std::to_underlying(action)));
        if (found == stored.end()) continue;
        const int number = clamped(*found, -1, kCount);
        if (number >= lowest && number < kCount) layout.bind(action, static_cast<Button>(number));
    }
}

template <class Button>
Json toJson(const Layout<Button>& layout) {
    Json json;
    for (std::size_t i = 0; i < kActions.size(); ++i) json[kActionKeys.at(i)] = layout.buttons.at(i);
    return json;
}

Settings readSettings(const Json& stored) {
    Settings settings;
    for (const auto& [key, member, low, high] : kNumbers) {
        if (stored.contains(key)) settings.*member = clamped(stored[key], low, high);
    }
    for (const auto& [key, member] : kSwitches) settings.*member = stored.value(key, settings.*member);
    for (const auto& [key, member] : kPositionFields) {
        if (stored.contains(key))
            settings.*member = clamped(stored[key], -kMaxWindowCoordinate, kMaxWindowCoordinate);
    }
    readLayout(objectAt(stored, "keys"), settings.bindings.keys, 1);  // Every action needs a key.
    readLayout(objectAt(stored, "pad"), settings.bindings.pad, 0);
    return settings;
}

Json toJson(const Settings& settings) {
    Json json{{"keys", toJson(settings.bindings.keys)}, {"pad", toJson(settings.bindings.pad)}};
    for (const auto& field : kNumbers) json[field.key] = settings.*field.member;
    for (const auto& field : kSwitches) json[field.key] = settings.*field.member;
    for (const auto& [key, member] : kPositionFields) {
        if (const std::optional<int> coordinate = settings.*member) json[key] = *coordinate;
    }
    return json;
}

Json makeSchema() {
    Json schema =
        Json::parse(R"({"version": 0, "hatchlings_saved": 0, "medals": {"*": 0}, "migrated_keys": [""],
        "bests": {"*": [{"score": 0, "lost": 0, "steps": 0}]},
        "bookmarks": {"*": {"place": "", "figures": {"*": 0}}}})");
    schema["settings"] = toJson(Settings{.windowX = 0, .windowY = 0});
    return schema;
}

Record readRecord(const Json& stored) {
    const auto count = [&](const char* key) {
        return clamped(stored.value(key, Json(0)), -kMaxCount, kMaxCount);
    };
    return {count("score"), count("lost"), count("steps")};
}

int hatchlingsIn(const Json& document) {
    return clamped(document.value("hatchlings_saved", Json(0)), 0, kMaxCount / 2);
}

Bookmark readBookmark(const Json& stored) {
    Bookmark bookmark{.place = stored.value("place", "")};
    for (const auto& [name, figure] : stored.value("figures", Json::object_t{}))
        bookmark.figures[name] = clamped(figure, -kMaxCount, kMaxCount);
    return bookmark;
}

void mergeBookmarks(Json& document, const Profile& profile, const Profile& before) {
    for (const auto& [mode, bookmark] : before.bookmarks) {
        if (!profile.bookmarks.contains(mode) && document.contains("bookmarks"))
            document["bookmarks"].erase(mode);
    }
    for (const auto& [mode, bookmark] : profile.bookmarks) {
        const auto old = before.bookmarks.find(mode);
        if (old != before.bookmarks.end() && old->second == bookmark) continue;
        document["bookmarks"][mode].update({{"place", bookmark.place}, {"figures", bookmark.figures}});
    }
}

void mergeRecords(Json& stored, std::span<const Record> records) {
    const std::size_t kept = std::max(stored.size(), Profile::kBestsKept);
    for (const Record& record : records) {
        if (std::ranges::contains(stored, record, readRecord)) continue;
        stored.push_back({{"score", record.score}, {"lost", record.lost}, {"steps", record.steps}});
    }
    if (stored.is_null()) stored = Json::array();
    auto& entries = stored.get_ref<Json::array_t&>();
    std::ranges::stable_sort(entries, beats, readRecord);
    entries.resize(std::min(entries.size(), kept));
}

}  // namespace

ParseResult parseProfile(std::string_view text) {
    try {
        const Json document = parseDocument(text);
        static const Json schema = makeSchema();
        validateTypes(document, schema, "");
        if (document.value("version", 0.0) < 1) throw FormatError("'version' must be a number from 1 up");
        Profile profile{.settings = readSettings(objectAt(document, "settings")),
                        .hatchlingsSaved = hatchlingsIn(document)};
        for (const auto& [mode, records] : document.value("bests", Json::object_t{})) {
            for (const Json& record : records.get_ref<const Json::array_t&>())
                profile.enter(mode, readRecord(record));
        }
        for (const auto& [mode, bits] : document.value("medals", Json::object_t{}))
            profile.medals[mode] = clamped(bits, 0, kMaxCount);
        for (const auto& [mode, stored] : document.value("bookmarks", Json::object_t{}))
            profile.bookmarks[mode] = readBookmark(stored);
        for (const Json& key : document.value("migrated_keys", Json::array()))
            profile.migratedKeys.insert(key.get<std::string>());
        return profile;
    } catch (const Json::exception& error) {
        // The message names the line and column, after the exception's id and before a quotation of any
        // length.
        const std::string_view message = error.what();
        const std::size_t start = message.find("] ") + 2;
        return ParseResult(std::unexpect, std::string(message.substr(
                                              start, std::min(message.find("; last read") - start, 160UZ))));
    } catch (const FormatError& error) {
        return ParseResult(std::unexpect, error.what());
    }
}

std::string mergeProfile(std::string_view stored, const Profile& profile, const Profile& before) {
    const Json settings = toJson(profile.settings);
    Json document =
        stored.empty() ? Json{{"version", kProfileVersion}, {"settings", settings}} : parseDocument(stored);

    const Json old = toJson(before.settings);
    for (const auto& [key, value] : settings.items()) {
        if (value != old.value(key, Json())) document["settings"][key].merge_patch(value);
    }
    for (const auto& [mode, records] : profile.bests) mergeRecords(document["bests"][mode], records);
    for (const auto& [mode, bits] : profile.medals) {
        Json& kept = document["medals"][mode];
        kept = bits | (kept.is_null() ? 0 : clamped(kept, 0, kMaxCount));
    }
    mergeBookmarks(document, profile, stored.empty() ? Profile{} : before);
    for (const std::string& key : profile.migratedKeys) {
        if (Json& storedKeys = document["migrated_keys"]; !std::ranges::contains(storedKeys, Json(key)))
            storedKeys.push_back(key);
    }
    // Adding only what is new counts the rescues of two running copies once each.
    const int earlier = stored.empty() ? before.hatchlingsSaved : hatchlingsIn(document);
    document["hatchlings_saved"] = earlier + profile.hatchlingsSaved - before.hatchlingsSaved;
    const auto serialise = [&](int indent) {
        return document.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
    };
    std::string text = serialise(2);
    if (text.size() > kMaxProfileBytes) text = serialise(-1);
    return text;
}

}  // namespace bullwark
