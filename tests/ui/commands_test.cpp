#include "bullwark/ui/commands.hpp"

#include <set>

#include "bullwark/core/random.hpp"
#include "support/catch.hpp"

using namespace bullwark;

namespace {

struct Hands {
    Devices devices;
    Bindings bindings;
    CommandReader reader;

    Commands read(bool inMenu = false, float seconds = 0.01F) {
        const Commands commands = reader.read(devices, bindings, inMenu, seconds);
        devices.beginFrame();
        return commands;
    }
};

}  // namespace

TEST_CASE_METHOD(Hands, "D is the debug key until the WASD preset moves that to F3") {
    devices.keys.press(Key::D);
    CHECK(read().asks(Action::Debug));

    bindings.keys = kWasdKeys;
    devices.keys.press(Key::D);
    const Commands commands = read();
    CHECK_FALSE(commands.asks(Action::Debug));
    CHECK(commands.keys.steer == Vec2{1, 0});
    devices.keys.press(Key::F3);
    CHECK(read().asks(Action::Debug));
}

TEST_CASE_METHOD(Hands, "A stick that drifts moves nothing, in play or in menus") {
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        devices.pads[0].stick = limited(random.pointIn({-1, -1, 1, 1}), 0.3F);
        const Commands commands = read(i % 2 == 0);
        REQUIRE(commands.pads[0].steer == Vec2{});
        REQUIRE(commands.nudge == Vec2{});
        REQUIRE(commands.device != Device::Pad);
    }
}

TEST_CASE_METHOD(Hands, "A held direction moves a menu once, waits, and then repeats") {
    devices.pads[0].stick = {0.2F, 0.9F};
    CHECK(read(true).nudge == Vec2{0, 1});
    CHECK(read(true, 0.3F).nudge == Vec2{});
    CHECK(read(true, 0.2F).nudge == Vec2{0, 1});
    CHECK(read(true, 0.12F).nudge == Vec2{0, 1});
}

TEST_CASE_METHOD(Hands, "However the controls are rebound, menus answer to their own and to nothing else") {
    bindings.keys.bind(Action::Restart, Key::Enter);
    bindings.keys.bind(Action::Up, Key::Down);
    bindings.keys.bind(Action::Pause, Key::A);
    bindings.pad.bind(Action::Restart, PadButton::A);

    devices.keys.press(Key::Enter);
    devices.pads[0].buttons.press(PadButton::A);
    const Commands commands = read(true);
    CHECK(commands.confirm);
    CHECK_FALSE(commands.asks(Action::Restart));
    devices.keys.press(Key::Down);
    CHECK(read(true).nudge == Vec2{0, 1});
    devices.keys.press(Key::Escape);
    CHECK(read().asks(Action::Pause));
}

TEST_CASE("No sequence of rebindings gives one key two actions, or an action none") {
    Random random(8);
    Layout<Key> keys = kArrowKeys;
    for (int i = 0; i < 1000; ++i) {
        const auto action = static_cast<Action>(random.below(kActions.size()));
        const auto key = static_cast<Key>(4 + random.below(20));
        keys.bind(action, key);
        REQUIRE(keys[action] == key);
        REQUIRE(std::set(keys.buttons.begin(), keys.buttons.end()).size() == kActions.size());
    }
}

TEST_CASE_METHOD(Hands, "Overlapping presses never stall: the later one wins, and then the one still held") {
    devices.keys.press(Key::Left);
    read();
    devices.keys.press(Key::Right);
    CHECK(read().keys.steer == Vec2{1, 0});
    CHECK(read().keys.steer == Vec2{1, 0});
    devices.keys.release(Key::Right);
    CHECK(read().keys.steer == Vec2{-1, 0});
}
