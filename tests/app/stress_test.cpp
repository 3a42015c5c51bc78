#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>

#include "bullwark/app/modes.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

namespace {

/// Leans on every control at random, holding each for a while as a hand would.
void fumble(Devices& devices, Random& random) {
    constexpr std::array kKeys{Key::Up,    Key::Down,      Key::Left, Key::Right,
                               Key::Space, Key::LeftShift, Key::Z,    Key::Enter};
    if (random.below(8) == 0) devices.keys.press(random.oneOf(kKeys));
    if (random.below(3) == 0) devices.keys.release(random.oneOf(kKeys));
    if (random.below(15) == 0) {
        const auto chance = [&] { return random.below(3) == 0; };
        devices.pointer = {
            random.pointIn({-50, 90, 1330, 770}), true, chance(), chance(), chance(), chance(), chance()};
    }
    for (Pad& pad : std::span{devices.pads}.first(2)) {
        if (random.below(30) == 0) pad.stick = random.pointIn({-1, -1, 1, 1});
        if (random.below(90) == 0) pad.buttons.press(random.oneOf(std::array{PadButton::A, PadButton::B}));
        if (random.below(20) == 0) pad.buttons.releaseAll();
    }
}

bool isFinite(const Hitbox& hitbox) {
    const Circle* circle = std::get_if<Circle>(&hitbox.shape);
    const Vec2 at = circle != nullptr ? circle->centre : std::get<Rect>(hitbox.shape).centre();
    return std::isfinite(at.x) && std::isfinite(at.y);
}

void stress(const ModeEntry& mode, int steps) {
    CAPTURE(mode.key());
    Driver driver({.mode = std::string(mode.name), .level = mode.level, .seed = 11, .crowd = 200});
    Random random(11);
    for (int i = 0; i < steps; ++i) {
        fumble(driver.devices, random);
        if (driver.session().round.isOver()) driver.devices.keys.press(Key::R);
        driver.wait();
        driver.heard.clear();
        if (i % 10 != 0) continue;
        driver.picture();
        if (!std::ranges::all_of(driver.session().round.mode().state().objects, isFinite)) FAIL("step " << i);
    }
    CHECK_FALSE(driver.session().quit);
}

}  // namespace

TEST_CASE("Random play breaks no mode or level") {
    herd::World unplayed;
    for (const ModeEntry& mode : allModes(unplayed)) stress(mode, mode.level.empty() ? 3000 : 600);
}

// Hidden, since it is long. It is meant for the sanitized build: app_tests "[long]"
TEST_CASE("An hour of random play breaks no mode", "[.][long]") {
    herd::World unplayed;
    for (const ModeEntry& mode : allModes(unplayed)) {
        if (mode.level.empty()) stress(mode, 3600 * kStepsPerSecond);
    }
}
