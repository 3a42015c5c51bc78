#include "bullwark/ui/profile_store.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/maps.hpp"

using namespace bullwark;

namespace {

/// Up finishes it at once.
std::string makeTrivialRoom(float doorX = 100) {
    return bareRoom(object("start", 100, 512) + object("door", doorX, 512));
}

void dropFile(Driver& driver, const std::filesystem::path& file) {
    driver.devices.droppedFile = toUtf8(file);
    driver.wait(15);
}

void finishTrivialRoom(Driver& driver) {
    driver.tap(Key::Up);
    driver.finishRound();
}

}  // namespace

TEST_CASE("A round with another crowd or number of players is ranked apart") {
    const auto [playerCount, expectedKey] =
        GENERATE(table<int, std::string>({{1, "swarm;count=1"}, {2, "swarm;count=1;players=2"}}));
    Driver driver({.mode = "swarm", .players = playerCount, .crowd = 1});
    driver.finishRound();
    const Profile& profile = driver.session().profile;
    REQUIRE(profile.bests.size() == 1);
    CHECK(profile.bests.contains(expectedKey));
    CHECK_FALSE(profile.medals.contains("swarm"));
    CHECK(Driver({.mode = "swarm", .crowd = 10'000}).session().round.getLevelKey() == "swarm");
}

TEST_CASE_METHOD(MapFolder, "Records follow a level's content, not its name or path") {
    Driver driver;
    dropFile(driver, save(makeTrivialRoom(), "a/room.tmx"));
    finishTrivialRoom(driver);
    const auto hasRecords = [&](const std::filesystem::path& file) {
        dropFile(driver, file);
        return !driver.session().getRoundBests().empty();
    };
    CHECK(hasRecords(path() / "a/../a/./room.tmx"));
    CHECK(hasRecords(save("\xef\xbb\xbf" + makeTrivialRoom() + "\r\n", "b/renamed.tmx")));
    CHECK_FALSE(hasRecords(save(makeTrivialRoom(101), "b/room.tmx")));
    CHECK_FALSE(hasRecords(save(makeTrivialRoom(102), "a/room.tmx")));
    CHECK(hasRecords(save(makeTrivialRoom(), "a/room.tmx")));
}

TEST_CASE_METHOD(MapFolder, "A level's key is pinned, since profiles store it") {
    const Driver driver({.mode = "burrow", .level = toUtf8(save(makeTrivialRoom()))});
    CHECK(driver.session().round.getLevelKey() == "burrow/#24085928b0beafd1");
}

TEST_CASE_METHOD(MapFolder, "Records that release 0.1.0 keyed by path are shown until the level is edited") {
    const std::string pathKey = "burrow/" + toUtf8(save(makeTrivialRoom(), "levels/room.tmx"));
    ProfileStore(path()).save({.bests = {{pathKey, {{3, 0, 600}}}}});
    for (const bool isEdited : {false, true}) {
        if (isEdited) save(makeTrivialRoom(101), "levels/room.tmx");
        Driver driver({.profileFolder = path()});
        driver.click("More games");
        driver.click("Next page");
        CHECK(driver.shows("Best: 3 saved") != isEdited);
        CHECK(driver.session().profile.bests.contains(pathKey));
    }
}

TEST_CASE_METHOD(MapFolder,
                 "R in a player's level restarts the current room at its entrance, also after an edit") {
    const auto saveSecondRoom = [&](float doorX) {
        save(bareRoom(object("start", 100, 512) + object("start", 700, 512, R"(name="east")") +
                      object("door", doorX, 512)),
             "next/map.tmx");
    };
    saveSecondRoom(400);
    Driver driver;
    dropFile(
        driver,
        save(bareRoom(object("start", 100, 512) +
                      object("door", 100, 512, "", properties({{"to", "next/map"}, {"start", "east"}})))));
    driver.tap(Key::Up);
    driver.wait(90);
    saveSecondRoom(700);
    driver.tap(Key::R);
    CHECK(driver.getField("room") == 2);
    CHECK(driver.session().profile.bookmarks.size() == 1);

    finishTrivialRoom(driver);
    CHECK(driver.getField("room") == 2);
    CHECK(driver.session().profile.bookmarks.empty());
}

TEST_CASE_METHOD(MapFolder, "A field that failed to load is played as a field once it is mended") {
    save("<map", "levels/field.tmx");
    Driver driver({.profileFolder = path()});
    driver.click("More games");
    driver.click("Next page");
    driver.click("field");
    REQUIRE(driver.shows("Not playable"));
    save(makeField(makeNest()), "levels/field.tmx");
    SECTION("by R") {
        driver.tap(Key::R);
    }
    SECTION("by its card") {
        driver.tap(Key::Escape);
        driver.click("field");
    }
    CHECK(driver.session().round.entry().name == "campaign");
}

TEST_CASE_METHOD(MapFolder, "The game shows a map's warnings without stopping play") {
    Driver driver;
    dropFile(driver, save(makeField(properties({{"qouta", "5"}}) + makeNest())));
    driver.wait(30);
    CHECK(driver.shows("Warning 1 of 1: map.tmx: the map: the property 'qouta'"));
    CHECK(driver.tick() == 45);
}
