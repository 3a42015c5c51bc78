#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

namespace {

struct SavedProgressFixture {
    TempFolder directory;

    SavedProgressFixture() {
        writeFile(directory / "profile.json", R"({"version": 1, "bookmarks": {
            "endless": {"place": "77", "figures": {"wave": 18, "hearts": 9, "saved": 260, "steps": 70000}},
            "burrow": {"place": "room-12", "figures": {"eggs": 11}}}})");
    }

    Launch makeLaunch(const std::string& mode) const {
        return {.mode = mode, .profileFolder = directory.path()};
    }
};

}  // namespace

TEST_CASE_METHOD(SavedProgressFixture, "Every way to end a long run asks first, and then records the run") {
    const std::string route = GENERATE("R", "R in Settings", "Restart", "New run", "Seed of the day");
    CAPTURE(route);
    const bool isFromTitle = route == "New run" || route == "Seed of the day";
    Driver driver(makeLaunch(isFromTitle ? "" : "endless"));
    if (isFromTitle) {
        driver.click("More games");
        driver.click("Endless");
    } else if (route != "R") {
        driver.tap(Key::Escape);
    }
    if (route == "R in Settings") driver.click("Settings");
    const auto request = [&] {
        route == "R" || route == "R in Settings" ? driver.tap(Key::R) : driver.click(route);
    };
    const Profile& profile = driver.session().profile;

    request();
    REQUIRE(driver.shows("Are you sure?"));
    driver.tap(Key::Enter);
    CHECK_FALSE(driver.shows("Are you sure?"));
    CHECK(profile.bookmarks.at("endless").figures.at("wave") == 18);
    CHECK(profile.bests.empty());

    request();
    driver.tap(Key::R);
    CHECK(driver.getField("wave") == 1);
    CHECK_FALSE(profile.bookmarks.contains("endless"));
    REQUIRE(profile.bestsOf("endless").size() == 1);
    CHECK(profile.bestsOf("endless").front().score == 260);
    CHECK(profile.medals.at("endless") == 7);
    CHECK(profile.hatchlingsSaved == 260);
}

TEST_CASE_METHOD(SavedProgressFixture, "A run that is left for the title is kept, and not recorded") {
    Driver driver(makeLaunch("endless"));
    driver.tap(Key::Escape);
    driver.click("Main menu");
    CHECK(driver.shows("Quit"));
    CHECK(driver.session().profile.bookmarks.contains("endless"));
    CHECK(driver.session().profile.bests.empty());
}

TEST_CASE("R restarts a short round at once") {
    Driver driver({.mode = GENERATE("classic", "campaign", "endless", "burrow", "ravens", "smoke", "glade")});
    driver.wait(100);
    driver.tap(Key::R);
    CHECK(driver.tick() < 20);
    CHECK_FALSE(driver.session().screens.inMenu());
}

TEST_CASE("A round that has lasted five minutes is not ended by one press") {
    Driver driver({.mode = "glade"});
    driver.wait(301 * kStepsPerSecond);
    SECTION("R") {
        driver.tap(Key::R);
    }
    SECTION("Main menu") {
        driver.tap(Key::Escape);
        driver.click("Main menu");
    }
    SECTION("a dropped file") {
        driver.devices.droppedFile = "map.tmx";
        driver.wait(15);
    }
    CHECK(driver.shows("Are you sure?"));
    CHECK(driver.tick() > 300 * kStepsPerSecond);
}

TEST_CASE_METHOD(SavedProgressFixture, "The pause menu's rows have the same index in every mode") {
    Launch launch = makeLaunch(GENERATE("classic", "burrow", "endless"));
    launch.players = 2;
    Driver driver(launch);
    driver.tap(Key::Escape);
    driver.tap(Key::Down, 2);
    driver.tap(Key::Enter);
    CHECK(driver.shows("Game speed"));
}

TEST_CASE_METHOD(SavedProgressFixture, "Repeating Enter on Start over keeps Burrow's eggs") {
    Driver driver(makeLaunch("burrow"));
    driver.tap(Key::Escape);
    driver.tap(Key::Up);
    driver.tap(Key::Enter);
    REQUIRE(driver.shows("Are you sure?"));
    driver.tap(Key::Enter, 3);
    CHECK(driver.session().round.mode().record().score == 11);
}
