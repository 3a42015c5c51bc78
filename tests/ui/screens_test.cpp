#include <array>

#include "support/driver.hpp"

using namespace bullwark;

namespace {

/// Goes through every screen with four directions, a confirm and a back.
template <class Control>
void tour(Driver& driver, Control up, Control down, Control left, Control confirm, Control back,
          Control pause) {
    driver.tap(down);
    driver.tap(confirm);
    CHECK(driver.shows("First Steps"));
    driver.tap(back);

    driver.tap(down);
    driver.tap(confirm);
    CHECK(driver.shows("Raven Watch"));
    driver.tap(confirm);
    CHECK(driver.shows("Seed of the day"));
    driver.tap(back);
    driver.tap(back);

    driver.tap(down);
    driver.tap(confirm);
    driver.tap(left, 2);
    CHECK(driver.settings().musicVolume == 60);
    driver.tap(down, 3);
    driver.tap(confirm);
    CHECK_FALSE(driver.settings().shakeAndFlashes);
    driver.tap(down, 3);
    driver.tap(confirm);
    CHECK(driver.shows("Thank you"));
    driver.tap(confirm);
    driver.tap(back);

    driver.tap(down);
    driver.tap(confirm);
    driver.tap(up);
    CHECK(driver.shows("Gamepad"));
    driver.tap(back);

    driver.tap(up, 4);
    driver.tap(confirm);
    CHECK(driver.shows("Saved"));
    driver.tap(pause);
    CHECK(driver.shows("Paused"));
    driver.tap(confirm);
    driver.finishRound();
    CHECK(driver.shows("This round"));
    driver.tap(left);
    driver.tap(confirm);

    driver.tap(up);
    driver.tap(confirm);
    CHECK(driver.session().quit);
}

}  // namespace

TEST_CASE("Every screen can be gone through by keys alone") {
    Driver driver;
    tour(driver, Key::Up, Key::Down, Key::Left, Key::Enter, Key::Escape, Key::Escape);
}

TEST_CASE("Every screen can be gone through by pad alone") {
    Driver driver;
    tour(driver, PadButton::Up, PadButton::Down, PadButton::Left, PadButton::A, PadButton::B,
         PadButton::Start);
}

TEST_CASE("Every screen can be gone through by mouse alone") {
    Driver driver;
    driver.click("Settings");
    driver.click({780, 192});
    CHECK(driver.settings().musicVolume == 50);
    driver.click("Fullscreen");
    CHECK(driver.settings().fullscreen);
    driver.click("Back");

    driver.click("Controls");
    driver.click("Use ");
    CHECK(driver.settings().bindings.keys == kWasdKeys);
    driver.click("Reset");
    CHECK(driver.settings().bindings == Bindings{});
    driver.click({890, 610});

    driver.click("Settings");
    driver.click("Credits");
    driver.click("Back");
    driver.click("Back");
    driver.click("Classic");
    CHECK(driver.bull() == Vec2{640, 360});
    driver.click({1240, 42});
    driver.click("Resume");
    CHECK(driver.bull() == Vec2{640, 360});
    driver.finishRound();
    driver.click("Again");
    CHECK_FALSE(driver.session().round.isOver());
    driver.click({1240, 42});
    driver.click("Main menu");
    driver.click("Quit");
    CHECK(driver.session().quit);
}

TEST_CASE("A press that is let go elsewhere does nothing") {
    Driver driver;
    driver.devices.pointer = {.at = {290, 627}, .pressed = true, .held = true};
    driver.wait();
    driver.devices.pointer = {.at = {290, 312}, .moved = true};
    driver.wait(5);
    CHECK_FALSE(driver.session().quit);
    CHECK(driver.session().round.playedByBot());
}

TEST_CASE("A key and a button are rebound, under the names that the keyboard gives them") {
    Driver driver({.keyNames = [](Key key) { return key == Key::R ? "к" : ""; }});
    driver.click("Controls");
    const Seed seed = driver.session().round.seed();
    driver.tap(Key::Enter);
    CHECK(driver.shows("Press a key"));
    driver.tap(Key::R);
    CHECK(driver.settings().bindings.keys[Action::Up] == Key::R);
    CHECK(driver.settings().bindings.keys[Action::Restart] == Key::Up);
    CHECK(driver.find("к") == Vec2{640, 187});
    CHECK(driver.session().round.seed() == seed);

    driver.tap(PadButton::Right);
    driver.tap(PadButton::A);
    driver.tap(PadButton::B);
    CHECK(driver.settings().bindings.pad[Action::Up] == PadButton::B);
    CHECK(driver.shows("Gamepad"));
}

TEST_CASE("No swap hands Esc to an action other than Pause") {
    Driver driver;
    driver.click("Controls");
    driver.tap(Key::Down, static_cast<int>(Action::Pause));
    driver.tap(Key::Enter);
    driver.tap(Key::R);
    CHECK(driver.settings().bindings == Bindings{});
    driver.tap(Key::Enter);
    driver.tap(Key::W);
    CHECK(driver.settings().bindings.keys[Action::Pause] == Key::W);
}

TEST_CASE("Rebinding is given up by Esc, by Start, by a click or by waiting") {
    Driver driver;
    driver.click("Controls");
    driver.tap(Key::Enter);
    SECTION("Esc") {
        driver.tap(Key::Escape);
    }
    SECTION("Start") {
        driver.tap(PadButton::Start);
    }
    SECTION("a click") {
        driver.click({10, 10});
    }
    SECTION("waiting") {
        driver.wait(6 * kStepsPerSecond);
    }
    CHECK_FALSE(driver.shows("Press a key"));
    CHECK(driver.shows("Gamepad"));
    CHECK(driver.settings().bindings == Bindings{});
}

TEST_CASE("A first round teaches itself, and later ones do not") {
    Driver driver({.mode = "classic"});
    driver.wait(60);
    CHECK(driver.shows("Click or drag to walk"));
    driver.wait(400);
    CHECK(driver.shows("Push eggs"));
    driver.wait(400);
    CHECK_FALSE(driver.shows("Push eggs"));
    driver.finishRound();
    driver.tap(Key::R);
    driver.wait(60);
    CHECK_FALSE(driver.shows("Click or drag to walk"));
}

TEST_CASE("Each ending has its headline and jingle, and says how to restart") {
    const bool wins = GENERATE(true, false);
    Driver driver({.mode = "classic", .seed = 3, .bot = wins ? Bot::Good : Bot::Idle});
    driver.finishRound();
    CHECK(driver.shows(wins ? "Bullseye!" : "Bulldozed!"));
    CHECK(driver.hasHeard(wins ? "win" : "defeat"));
    CHECK(driver.shows("Press #21"));
}

TEST_CASE("The bull still moves behind the results") {
    Driver driver({.mode = "classic"});
    driver.finishRound();
    driver.click({640, 290});
    driver.wait(60);
    CHECK(driver.bull() == Vec2{640, 290});
}

TEST_CASE("No run of random input reaches a screen that cannot be drawn or left") {
    constexpr std::array kKeys{Key::Up,     Key::Down, Key::Left, Key::Right, Key::Enter,
                               Key::Escape, Key::R,    Key::D,    Key::W};
    for (Seed seed = 0; seed < 10; ++seed) {
        Driver driver;
        Random random(seed);
        for (int frame = 0; frame < 1500; ++frame) {
            Devices& devices = driver.devices;
            devices.keys.releaseAll();
            devices.pads[0].buttons.releaseAll();
            if (random.below(4) == 0)
                devices.keys.press(kKeys.at(static_cast<std::size_t>(random.below(kKeys.size()))));
            if (random.below(9) == 0)
                devices.pads[0].buttons.press(static_cast<PadButton>(1 + random.below(15)));
            if (random.below(5) == 0)
                devices.pointer = {random.pointIn(kScreen), true, random.below(2) == 0, random.below(2) == 0};
            driver.wait();
            if (frame % 5 == 0) driver.picture();
        }
        driver.devices = {};
        driver.wait(15);
        for (int i = 0; i < 4 && !driver.shows("Quit") && !driver.shows("Paused"); ++i)
            driver.tap(Key::Escape);
        CAPTURE(seed);
        REQUIRE((driver.shows("Quit") || driver.shows("Paused")));
    }
}
