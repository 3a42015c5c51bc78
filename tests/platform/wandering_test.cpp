#include <array>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "bullwark/app/modes.hpp"
#include "bullwark/platform/renderer.hpp"
#include "bullwark/platform/surface_painter.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

namespace {

void pressSomething(Devices& devices, Random& random) {
    constexpr std::array kKeys{Key::Up,    Key::Down,  Key::Down,     Key::Left,  Key::Right,
                               Key::Enter, Key::Enter, Key::Escape,   Key::Space, Key::R,
                               Key::D,     Key::One,   Key::Backspace};
    constexpr std::array kButtons{PadButton::A, PadButton::B, PadButton::Start, PadButton::Down,
                                  PadButton::Right};
    devices.keys.releaseAll();
    devices.pads[0].buttons.releaseAll();
    devices.pointer.held = false;
    devices.away = random.below(40) == 0;
    switch (random.below(4)) {
        case 0:
            devices.pointer = {
                .at = random.pointIn({100, 150, 1100, 700}), .moved = true, .pressed = true, .held = true};
            break;
        case 1: devices.pads[0].buttons.press(random.oneOf(kButtons)); break;
        default: devices.keys.press(random.oneOf(kKeys));
    }
}

/// A window in software, of a random size.
struct AnyWindow {
    explicit AnyWindow(Random& random) : size(random.pointIn({320, 240, 1000, 700})) {}

    Vec2 size;
    platform::Surface surface = platform::newSurface(static_cast<int>(size.x), static_cast<int>(size.y));
    platform::SurfacePainter painter{*surface};
    platform::Renderer renderer{painter, getAssetsDirectory()};
};

/// Returns the modes that it has strayed into.
std::set<std::string_view> wander(std::string_view firstMode, Seed seed, int presses) {
    const TempFolder folder;
    std::filesystem::copy(getFixturePath("profile_v1.json"), folder / "profile.json");
    Driver driver(
        {.mode = std::string(firstMode), .seed = seed, .crowd = 200, .profileFolder = folder.path()});
    const Profile before = driver.session().profile;
    Random random(seed);
    AnyWindow window(random);
    Vec2 shown = window.size;
    std::set<std::string_view> modes;
    for (int press = 0; press < presses; ++press) {
        pressSomething(driver.devices, random);
        driver.wait(1 + random.below(20));
        driver.heard.clear();
        modes.insert(driver.session().round.entry().name);
        driver.game.draw(window.renderer.canvas());
        if (random.below(400) == 0) shown = random.pointIn({200, 150, window.size.x, window.size.y});
        if (press % 25 == 0) window.renderer.render({shown, shown});
    }

    driver.game.flush();
    const Profile kept = ProfileStore(folder.path()).profile();
    CHECK(kept.bests == driver.session().profile.bests);
    CHECK(kept.hatchlingsSaved >= before.hatchlingsSaved);
    CHECK(kept.hasMedal("campaign/forest-1", 2));
    return modes;
}

}  // namespace

TEST_CASE("Random presses and resizes across the screens break nothing, and lose no progress") {
    CHECK(wander("", 1, 1500).size() >= 3);
}

TEST_CASE("Hours of random presses, starting from each mode, break nothing", "[.][long]") {
    herd::World unplayed;
    Seed seed = 1;
    for (const ModeEntry& mode : allModes(unplayed)) {
        if (mode.level.empty()) CHECK(wander(mode.name, ++seed, 6000).size() >= 3);
    }
}
