#include <string>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bullwark/core/random.hpp"
#include "bullwark/ui/profile_format.hpp"
#include "bullwark/ui/profile_store.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace bullwark;

namespace {

Profile sample() {
    Profile profile{.settings = {.musicVolume = 30,
                                 .effectsVolume = 70,
                                 .gameSpeed = 80,
                                 .fullscreen = true,
                                 .vsync = false,
                                 .shakeAndFlashes = false,
                                 .windowWidth = 1600,
                                 .windowHeight = 900,
                                 .bindings = {kWasdKeys}},
                    .bests = {{"classic", {{30, 0, 3712}, {30, 2, 3305}, {30, 7, 4890}}}},
                    .medals = {{"campaign/forest-1", 7}, {"classic", 3}},
                    .bookmarks = {{"burrow", {"room-04", {{"eggs", 3}, {"steps", 5210}, {"tumbles", 2}}}}},
                    .hatchlingsSaved = 240};
    profile.settings.bindings.pad.bind(Action::Restart, PadButton::Y);
    return profile;
}

}  // namespace

TEST_CASE("A profile of format 1 opens whole") {
    CHECK(parseProfile(readFile(getFixturePath("profile_v1.json"))) == sample());
}

TEST_CASE("A profile as an editor saves it reads the same") {
    std::string text = "\xEF\xBB\xBF// mine\n";
    for (const char c : readFile(getFixturePath("profile_v1.json")))
        text += c == '\n' ? "\r\n" : std::string(1, c);
    CHECK(parseProfile(text) == sample());
}

TEST_CASE("Hand-edited values are brought into range, and missing ones take their defaults") {
    const auto profile = parseProfile(R"({"version": 1, "settings": {"music_volume": 1e99, "game_speed": -3,
        "effects_volume": 40.0, "window_width": 1, "keys": {"up": 9999, "down": 0, "debug": 21}}})");
    Settings expected{.musicVolume = 100, .effectsVolume = 40, .gameSpeed = 50, .windowWidth = 640};
    expected.bindings.keys.bind(Action::Debug, Key::R);
    CHECK(profile == Profile{expected});
    CHECK(parseProfile(R"({"version": 1, "bests": {"ravens": [{"score": 9}]}})") ==
          Profile{.bests = {{"ravens", {{9, 0, 0}}}}});
}

TEST_CASE("Only the three best rounds are kept") {
    Profile profile = sample();
    CHECK_FALSE(profile.enter("classic", {30, 8, 100}));
    CHECK(profile.enter("classic", {30, 1, 9000}) == 1U);
    CHECK(profile.bests["classic"] == std::vector<Record>{{30, 0, 3712}, {30, 1, 9000}, {30, 2, 3305}});
}

TEST_CASE("A profile is saved and loaded, in a folder that does not exist yet") {
    const TempFolder folder;
    ProfileStore store(folder / "new");
    CHECK(store.profile() == Profile{});
    store.save(sample());
    CHECK(store.takeNotice().empty());
    CHECK(ProfileStore(folder / "new").profile() == sample());
}

TEST_CASE("A damaged profile is set aside, never overwritten, and the last good one is used") {
    const std::string damaged =
        GENERATE(std::string(), std::string(300, '\0'), std::string(R"({"version": 1, "sett)"),
                 std::string("[]"), std::string(R"({"version": 1, "settings": {"vsync": "yes"}})"),
                 std::string(R"({"version": 1, "bests": {"classic": 4}})"),
                 fmt::format(R"({{"version": 1, "deep": {0:[<5000}{0:]<5000}}})", ""),
                 fmt::format(R"({{"version": 1}}{:{}})", "", kMaxProfileBytes));
    const TempFolder folder;
    ProfileStore(folder.path()).save(sample());
    writeFile(folder / "profile.damaged-1.json", "older");
    writeFile(folder / "profile.json", damaged);

    ProfileStore store(folder.path());
    CHECK(store.profile() == sample());
    CHECK_THAT(store.takeNotice(), mentions("profile.damaged-2.json"));
    store.save(store.profile());
    CHECK(readFile(folder / "profile.damaged-1.json") == "older");
    CHECK(readFile(folder / "profile.damaged-2.json") == damaged);
    CHECK(parseProfile(readFile(folder / "profile.json")) == sample());
}

TEST_CASE("The notice about a damaged profile names the key or the line") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {R"({"version": 1, "settings": {"vsync": "yes"}})", "'settings/vsync' must be of type boolean"},
        {R"({"version": 1, "settings": {"keys": {"up": "W"}}})", "'settings/keys/up'"},
        {R"({"version": 1, "bests": {"classic": [{}, {"steps": null}]}})", "'bests/classic/1/steps'"},
        {R"({"version": 1, "bookmarks": {"endless": {"place": 77}}})", "'bookmarks/endless/place'"},
        {R"({"settings": {}})", "'version'"},
        {"{\n\"version\": 1,\n}", "line 3"},
    }));
    const TempFolder folder;
    writeFile(folder / "profile.json", text);
    CHECK_THAT(ProfileStore(folder.path()).takeNotice(), mentions(cause));
}

TEST_CASE("The window's placement and the migrated keys are saved") {
    const Profile profile{.settings = {.windowX = -1900, .windowY = 0, .windowMaximised = true},
                          .migratedKeys = {"burrow//a.tmx"}};
    CHECK(parseProfile(mergeProfile(mergeProfile("", {}, {}), profile, {})) == profile);
}

TEST_CASE("Whatever byte of a profile is spoilt, it is either refused or can be saved over") {
    const std::string sound = readFile(getFixturePath("profile_v1.json"));
    Random random(4);
    for (int i = 0; i < 2000; ++i) {
        std::string text = sound;
        text[static_cast<std::size_t>(random.below(static_cast<int>(text.size())))] =
            static_cast<char>(random.below(256));
        if (parseProfile(text)) REQUIRE(parseProfile(mergeProfile(text, sample(), {})));
    }
}

TEST_CASE("Saving over a later version's profile keeps all that it holds") {
    const TempFolder folder;
    auto later = nlohmann::json::parse(readFile(getFixturePath("profile_v1.json")));
    later["version"] = 9;
    later["campaign"] = {{"level", 17}};
    later["settings"]["keys"]["charge"] = 44;
    later["bests"]["classic"][0]["replay"] = "abc";
    later["bookmarks"]["burrow"]["lamp"] = "lit";
    later["bests"]["moon"] = {{{"score", 5}, {"lost", 0}, {"steps", 1}, {"craters", 2}}};
    writeFile(folder / "profile.json", later.dump());

    ProfileStore store(folder.path());
    Profile profile = store.profile();
    profile.settings.bindings.keys.bind(Action::Restart, Key::Enter);
    profile.bookmarks["burrow"].place = "room-05";
    store.save(profile);
    later["bookmarks"]["burrow"]["place"] = "room-05";
    later["settings"]["keys"]["restart"] = 40;
    CHECK(nlohmann::json::parse(readFile(folder / "profile.json")) == later);
}

TEST_CASE("Two copies running at once lose nothing of each other's") {
    const TempFolder folder;
    ProfileStore first(folder.path());
    ProfileStore second(folder.path());
    first.save(
        {.settings = {.musicVolume = 10}, .bests = {{"classic", {{30, 1, 4000}}}}, .hatchlingsSaved = 30});
    second.save(
        {.settings = {.gameSpeed = 60}, .bests = {{"classic", {{30, 0, 5000}}}}, .hatchlingsSaved = 30});
    CHECK(
        ProfileStore(folder.path()).profile() ==
        Profile{
            {.musicVolume = 10, .gameSpeed = 60}, {{"classic", {{30, 0, 5000}, {30, 1, 4000}}}}, {}, {}, 60});
}
