#include "bullwark/map/inspection.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bullwark/core/files.hpp"
#include "bullwark/map/text.hpp"

namespace bullwark::map {

void Inspection::complain(std::string_view cause) {
    constexpr std::size_t kMostListed = 50;
    if (problems_.size() < kMostListed) problems_.push_back(fmt::format("{}: {}", toUtf8(map_.file), cause));
}

void Inspection::complain(const Object& object, std::string_view cause) {
    complain(fmt::format("{}: {}", describe(object), cause));
}

void Inspection::warn(const Object& object, std::string_view cause) {
    warn(describe(object), cause);
}

void Inspection::warnOfUnreadProperties(const Object* object) {
    const auto& readNames = readNames_[object];
    const std::vector<std::string_view> knownNames(readNames.begin(), readNames.end());
    for (const Properties* properties : {&getProperties(object), &getClassDefaults(object)}) {
        for (const auto& [name, value] : *properties) {
            if (readNames.contains(name)) continue;
            warn(
                object != nullptr ? describe(*object) : "the map",
                fmt::format("the property {} is ignored{}", inQuotes(name), suggestName(name, {knownNames})));
        }
    }
}

std::vector<std::string> Inspection::getWarnings() const {
    return warnings_.formatLines(toUtf8(map_.file.filename()));
}

std::string Inspection::text(const Object* object, std::string_view name) {
    readNames_[object].emplace(name);
    const Properties& properties =
        getProperties(object).contains(name) ? getProperties(object) : getClassDefaults(object);
    const auto found = properties.find(name);
    if (found == properties.end()) return {};
    constexpr std::string_view kBlanks = " \t\r\n";
    const std::string trimmed = found->second.substr(0, found->second.find_last_not_of(kBlanks) + 1);
    return trimmed.substr(std::min(trimmed.find_first_not_of(kBlanks), trimmed.size()));
}

std::string Inspection::hint() {
    constexpr std::size_t kLongest = 200;
    std::string line = text(nullptr, "hint");
    if (line.size() > kLongest) {
        refuse(nullptr, "hint", fmt::format("at most {} bytes long", kLongest));
        return {};
    }
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    constexpr std::array<std::string_view, 5> kPlaceholders{"{steer}", "{fire}", "{charge}", "{call}",
                                                            "{rewind}"};
    for (std::size_t open = line.find('{'); open != std::string::npos; open = line.find('{', open + 1)) {
        const std::size_t close = line.find('}', open);
        if (close == std::string::npos) break;
        const std::string placeholder = line.substr(open, close + 1 - open);
        if (!std::ranges::contains(kPlaceholders, placeholder))
            warn("the hint", fmt::format("{} names no control, so it is shown as it is{}",
                                         inQuotes(placeholder), suggestName(placeholder, {kPlaceholders})));
    }
    return line;
}

float Inspection::number(const Object* object, std::string_view name, float usual, Range range) {
    const std::string given = text(object, name);
    if (given.empty()) return usual;
    const auto value = parseNumber(given);
    if (value && *value >= range.low && *value <= range.high) return *value;
    refuse(object, name, fmt::format("a number from {} to {}", range.low, range.high));
    return usual;
}

int Inspection::whole(const Object* object, std::string_view name, int usual, Range range) {
    const float value = number(object, name, static_cast<float>(usual), range);
    if (value == std::floor(value)) return static_cast<int>(value);
    refuse(object, name, "a whole number");
    return usual;
}

bool Inspection::flag(const Object* object, std::string_view name, bool usual) {
    constexpr std::array<std::string_view, 2> kValues{"false", "true"};
    return text(object, name).empty() ? usual : choice(object, name, kValues) == 1;
}

Colour Inspection::colour(const Object* object, std::string_view name, Colour usual) {
    const std::string given = text(object, name);
    const auto value = parseColour(given);
    if (!value && !given.empty()) refuse(object, name, "a colour, such as #ffd080");
    return value.value_or(usual);
}

std::size_t Inspection::choice(const Object* object, std::string_view name,
                               std::span<const std::string_view> choices) {
    const std::string given = lowerCase(text(object, name));
    const auto found = std::ranges::find(choices, given);
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    if (!given.empty()) refuse(object, name, fmt::format("one of {}", fmt::join(choices, ", ")));
    return 0;
}

void Inspection::refuse(const Object* object, std::string_view name, std::string_view wanted) {
    const std::string cause =
        fmt::format("its '{}' is {}, and must be {}", name, inQuotes(text(object, name)), wanted);
    if (getProperties(object).contains(name)) {
        complain(object != nullptr ? fmt::format("{}: {}", describe(*object), cause) : cause);
    } else {
        // Tiled gives every member of a class a default, which is 0 unless the author sets one.
        warn(object != nullptr ? describe(*object) : "the map",
             cause + ", so the project's class default is ignored");
    }
}

void Inspection::finish() {
    if (!problems_.empty()) throw Unplayable(std::move(problems_), getWarnings());
}

}  // namespace bullwark::map
