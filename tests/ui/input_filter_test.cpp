#include "bullwark/endless/arena.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

namespace {

void pressChord(Driver& driver, Key modifier, Key key) {
    driver.devices.keys.press(key);
    driver.devices.chords.push_back({modifier, key});
    driver.wait(20);
    driver.devices.keys.release(key);
    driver.wait();
}

template <class Button>
void holdButton(Driver& driver, Buttons<Button>& buttons, Button button) {
    buttons.press(button);
    driver.wait(20);
    buttons.release(button);
    driver.wait(40);
}

}  // namespace

TEST_CASE("The press that closes the pause menu does not reach play, and the next one does") {
    const bool usesPad = GENERATE(false, true);
    Driver driver({.mode = GENERATE("campaign", "burrow")});
    const auto holdFire = [&] {
        driver.heard.clear();
        usesPad ? holdButton(driver, driver.devices.pads[0].buttons, PadButton::A)
                : holdButton(driver, driver.devices.keys, Key::Space);
    };
    const auto countPlaySounds = [&] {
        return std::ranges::count_if(
            driver.heard, [](const Cue& cue) { return cue.sound == "jump" || cue.sound == "charge"; });
    };
    driver.wait(10);
    driver.tap(Key::Escape);
    holdFire();
    REQUIRE_FALSE(driver.session().screens.inMenu());
    CHECK(countPlaySounds() == 0);
    holdFire();
    CHECK(countPlaySounds() == 1);
}

TEST_CASE("The press that chooses an upgrade does not move the bull in the next wave") {
    const TempFolder directory;
    writeFile(
        directory / "profile.json",
        R"({"version": 1, "bookmarks": {"endless": {"place": "77", "figures": {"wave": 2, "hearts": 6, "owed_upgrade": 1}}}})");
    Driver driver({.mode = "endless", .profileFolder = directory.path()});
    driver.frameTime *= GENERATE(1, 3);
    driver.wait(100);
    SECTION("Space") {
        driver.devices.keys.press(Key::Space);
    }
    SECTION("a click") {
        driver.devices.pointer = {.at = {640, 520}, .pressed = true, .held = true};
    }
    driver.wait();
    REQUIRE_FALSE(driver.session().round.mode().isChoosing());
    driver.wait(10);
    driver.devices = {};
    driver.wait(10);
    CHECK(driver.bull() == endless::layOutWave(77, 2).start);
}

TEST_CASE("Alt+Enter and F11 toggle fullscreen, and do nothing else") {
    const std::string mode = GENERATE("", "campaign");
    Driver driver({.mode = mode});
    driver.click({900, 500});
    pressChord(driver, GENERATE(Key::LeftAlt, Key::RightAlt), Key::Enter);
    CHECK(driver.settings().fullscreen);
    driver.tap(Key::F11);
    CHECK_FALSE(driver.settings().fullscreen);
    CHECK(driver.session().seats.count() == 1);
    CHECK(driver.shows("Quit") == mode.empty());
}

TEST_CASE("A key with Alt, Ctrl or Cmd is not game input") {
    const Key modifier = GENERATE(Key::LeftAlt, Key::RightControl, Key::LeftCommand);
    Driver driver({.mode = "classic", .seed = 5});
    for (const Key key : {Key::R, Key::F, Key::Up, Key::Escape}) pressChord(driver, modifier, key);
    CHECK(driver.session().round.seed() == 5);
    CHECK_FALSE(driver.settings().fullscreen);
    CHECK(driver.bull() == Vec2{640, 360});
    CHECK_FALSE(driver.session().screens.inMenu());
}

TEST_CASE("A modifier that is bound to an action does not block other keys") {
    const TempFolder directory;
    writeFile(directory / "profile.json", R"({"version": 1, "settings": {"keys": {"fire": 224}}})");
    Driver driver({.mode = "classic", .profileFolder = directory.path()});
    pressChord(driver, Key::LeftControl, Key::Up);
    CHECK(driver.bull().y < 340);
}

TEST_CASE("A second bull is announced, with how to remove it") {
    Driver driver({.mode = "campaign"});
    driver.click({300, 500});
    driver.tap(Key::Enter);
    CHECK(driver.shows("Enter gave the keys their own bull. To undo"));
    driver.tap(PadButton::A);
    CHECK(driver.shows("Player 3 joined. To undo: Start"));
}
