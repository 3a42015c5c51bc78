#include <algorithm>
#include <string>
#include <vector>

#include "support/driver.hpp"

using namespace bullwark;
using namespace std::chrono_literals;

namespace {

auto ringsIn(const DrawList& list) {
    return std::ranges::count_if(list,
                                 [](const auto& command) { return std::holds_alternative<Ring>(command); });
}

}  // namespace

TEST_CASE("Fault: speed does not follow the monitor") {
    const int hertz = GENERATE(30, 60, 75, 144, 240);
    Driver driver({.mode = "classic", .seed = 1});
    driver.frameTime = Duration{1s} / hertz + 1ns;
    driver.devices.keys.press(Key::Up);
    driver.devices.keys.press(Key::Left);
    driver.wait(hertz / 3);
    CHECK(driver.tick() == 20);
    CHECK(distance(driver.bull(), {640, 360}) == about(60));
}

TEST_CASE("Fault: after a stall of the process the eggs do not all hatch") {
    Driver driver({.mode = "classic"});
    driver.wait(360);
    driver.frameTime = 10min;
    driver.wait();
    CHECK(driver.tick() == 364);
    CHECK_FALSE(driver.hasHeard("hatch"));
}

TEST_CASE("A click between two steps of a fast monitor is not lost") {
    Driver driver({.mode = "classic"});
    driver.frameTime = 1ms;
    driver.devices.pointer = {.at = {640, 290}, .pressed = true};
    driver.wait(1000);
    CHECK(driver.bull() == Vec2{640, 290});
}

TEST_CASE("The game speed slows the world") {
    const TempFolder folder;
    writeFile(folder / "profile.json", R"({"version": 1, "settings": {"game_speed": 50}})");
    Driver driver({.mode = "classic", .profileFolder = folder.path()});
    driver.wait(120);
    CHECK(driver.tick() == 60);
}

TEST_CASE("D and R work in a round, in the pause and on the title") {
    Driver driver({.mode = GENERATE("classic", ""), .seed = 5});
    if (GENERATE(false, true)) driver.tap(Key::Escape);
    CHECK(ringsIn(driver.picture()) == 0);
    driver.tap(Key::D);
    CHECK(ringsIn(driver.picture()) > 10);

    driver.wait(200);
    const bool attended = driver.session().screens.hostsPlayer();
    driver.tap(Key::R);
    CHECK(driver.session().round.seed() != 5);
    CHECK(driver.tick() > 0);
    CHECK(driver.tick() < 20);
    CHECK(driver.session().screens.hostsPlayer() == attended);
}

TEST_CASE("Losing the focus or the pad pauses the game") {
    Driver driver({.mode = "classic"});
    driver.wait(10);
    SECTION("focus") {
        driver.devices.away = true;
    }
    SECTION("pad") {
        driver.devices.padLost = true;
    }
    driver.wait(30);
    driver.devices.away = false;
    driver.wait(30);
    CHECK(driver.tick() == 10);
    CHECK(driver.shows("Paused"));
}

TEST_CASE("The screensaver is blocked only during play by pad") {
    Driver driver({.mode = "classic"});
    driver.tap(Key::Up);
    CHECK(driver.game.allowsScreenSaver());
    driver.tap(PadButton::Up);
    CHECK_FALSE(driver.game.allowsScreenSaver());
    driver.tap(Key::Escape);
    CHECK(driver.game.allowsScreenSaver());
}

TEST_CASE("The world behind the title plays on for ever, in silence") {
    Driver driver;
    driver.wait(120 * kStepsPerSecond);
    CHECK(driver.shows("Classic"));
    CHECK_FALSE(driver.session().round.isOver());
    CHECK(driver.heard.empty());
}

TEST_CASE("A player's round is stored at once, and a bot's never") {
    const TempFolder folder;
    Driver({.mode = "classic", .bot = Bot::Good, .profileFolder = folder.path()}).finishRound();
    CHECK(std::filesystem::is_empty(folder.path()));

    Driver driver({.mode = "classic", .profileFolder = folder.path()});
    while (!driver.session().round.isOver()) driver.wait();
    const Record record = driver.session().round.mode().record();
    driver.devices.keys.press(Key::R);
    driver.wait();
    REQUIRE(waitUntil([&] { return std::filesystem::exists(folder / "profile.json"); }));
    CHECK(ProfileStore(folder.path()).profile().bests.at("classic") == std::vector{record});
}

TEST_CASE("A failed save is reported in the game, and retried until it succeeds") {
    const TempFolder folder;
    writeFile(folder / "file", "not a folder");
    Driver driver({.profileFolder = folder / "file"});
    driver.tap(Key::F);
    CHECK(driver.stepUntil([&] { return driver.shows("Could not save"); }));

    std::filesystem::remove(folder / "file");
    REQUIRE(driver.stepUntil([&] { return std::filesystem::exists(folder / "file/profile.json"); }));
    CHECK(ProfileStore(folder / "file").profile().settings.fullscreen);
}
