#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "bullwark/core/files.hpp"
#include "bullwark/ui/profile_format.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/maps.hpp"

using namespace bullwark;

namespace {

std::string roomWithDoorAt(float x, std::string_view hint) {
    return bareRoom(properties({{"hint", hint}}) + object("start", 100, 512) + object("door", x, 512));
}

}  // namespace

TEST_CASE_METHOD(MapFolder,
                 "A dropped map is played, R reads it again, and a broken one leaves the round standing") {
    Driver driver;
    driver.devices.droppedFile = toUtf8(save(roomWithDoorAt(500, "First {} %s {0")));
    driver.wait(60);
    CHECK(driver.shows("First {} %s {0"));

    save(roomWithDoorAt(500, "Second"));
    driver.tap(Key::R);
    driver.wait(60);
    CHECK(driver.shows("Second"));

    save("<map");
    driver.tap(Key::R, 2);
    CHECK(driver.shows("Not playable"));
    driver.tap(Key::Escape);
    CHECK_FALSE(driver.session().screens.inMenu());
}

TEST_CASE_METHOD(MapFolder, "Maps in the profile's levels folder appear in the menu") {
    save(roomWithDoorAt(100, "Mine"), "levels/My Room.TMX");
    Driver driver({.profileFolder = path()});
    driver.click("More games");
    driver.click("Next page");
    driver.click("My Room");
    driver.tap(Key::Up);
    driver.finishRound();
    CHECK(driver.shows("Daylight!"));
}

TEST_CASE_METHOD(MapFolder, "Burrow keeps the room reached, until the player starts over") {
    {
        Driver driver({.mode = "burrow", .profileFolder = path()});
        for (int i = 0; i < 30 && driver.getField("room") == 1; ++i) {
            driver.devices.keys.press(Key::Right);
            driver.tap(Key::Space);
            driver.devices.keys.release(Key::Right);
            driver.wait(20);
            driver.tap(Key::Up);
            driver.wait(70);
        }
    }
    Driver later({.mode = "burrow", .profileFolder = path()});
    CHECK(later.getField("room") == 2);
    later.devices.keys.press(Key::Right);
    for (int i = 0; i < 600 && later.getField("tumbles") == 0; ++i) later.wait();
    later.devices.keys.release(Key::Right);
    later.tap(Key::R);
    CHECK(later.getField("room") == 2);
    CHECK(later.getField("tumbles") == 1);
    later.tap(Key::Escape);
    later.click("Start over");
    CHECK(later.getField("room") == 2);
    later.click("Start over");
    CHECK(later.getField("room") == 1);
}

TEST_CASE("The map opens levels one by one, and keeps their medals") {
    const TempFolder folder;
    writeFile(folder / "profile.json", R"({"version": 1, "medals": {"campaign/forest-1": 5}})");
    Driver driver({.profileFolder = folder.path()});
    driver.click("Campaign");
    CHECK(driver.shows("2/72"));
    CHECK(driver.shows("Toad Bowling"));
    driver.tap(Key::Right);
    driver.tap(Key::Enter);
    CHECK(driver.hasHeard("deny"));
    driver.tap(Key::Left);
    driver.tap(Key::Enter);
    CHECK(driver.session().round.entry().level == "forest-2");

    driver.finishRound();
    CHECK_FALSE(driver.shows("Onward"));
    driver.click("Map");
    CHECK(driver.shows("2/72"));
    CHECK(driver.session().profile.bests.empty());
}

TEST_CASE("Winning the last level leads to the ending") {
    Driver driver({.mode = "campaign", .level = "hollow-8", .seed = 2, .bot = Bot::Good});
    driver.finishRound();
    driver.click("Onward");
    CHECK(driver.shows("Home at last"));
    driver.click("Main menu");
    CHECK(driver.shows("Classic"));
}

TEST_CASE("Two running copies keep each other's medals and places") {
    Profile first;
    first.medals["campaign/forest-1"] = 1;
    first.bookmarks["burrow"] = {"room-04", {{"eggs", 3}}};
    Profile second;
    second.medals["campaign/forest-1"] = 4;
    const Profile merged =
        parseProfile(mergeProfile(mergeProfile("", first, {}), second, {})).value_or(Profile{});
    CHECK(merged.medals.at("campaign/forest-1") == 5);
    CHECK(merged.bookmarks == first.bookmarks);
}

TEST_CASE("Holding rewind runs the world back until the meter is spent") {
    Driver driver({.mode = "campaign", .level = "forest-1"});
    driver.wait(30);
    const Vec2 start = driver.bull();
    driver.devices.keys.press(Key::Right);
    driver.wait(40);
    driver.devices.keys.release(Key::Right);
    driver.devices.keys.press(Key::Z);
    driver.wait(45);
    CHECK(driver.bull() == start);
    CHECK(driver.hasHeard("rewind"));
}
