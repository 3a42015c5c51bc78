#include "bullwark/ui/commands.hpp"

#include <algorithm>
#include <cmath>

namespace bullwark {

namespace {

// Worn sticks rest as much as a quarter of the way out.
constexpr float kStickDeadZone = 0.33F;
constexpr float kStickMenuReach = 0.6F;
constexpr float kFirstRepeatSeconds = 0.4F;
constexpr float kRepeatSeconds = 0.11F;

bool isMenuControl(Key key) {
    constexpr std::array kControls{Key::Up,    Key::Down,        Key::Left,  Key::Right,
                                   Key::Enter, Key::KeypadEnter, Key::Space, Key::Escape};
    return std::ranges::contains(kControls, key);
}

bool isMenuControl(PadButton button) {
    constexpr std::array kControls{PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right,
                                   PadButton::A,  PadButton::B,    PadButton::Start};
    return std::ranges::contains(kControls, button);
}

/// One device seen through a layout.
template <class Button>
struct Reading {
    const Buttons<Button>& buttons;
    const Layout<Button>& layout;
    bool skipMenuControls = false;

    bool counts(Action action) const { return !skipMenuControls || !isMenuControl(layout[action]); }
    bool pressed(Action action) const { return counts(action) && buttons.pressed(layout[action]); }
    bool down(Action action) const { return counts(action) && buttons.down(layout[action]); }

    /// With opposite buttons both down, `tie` decides.
    Vec2 heading(Vec2 tie = {}) const {
        return {axis(Action::Left, Action::Right, tie.x), axis(Action::Up, Action::Down, tie.y)};
    }
    float axis(Action less, Action more, float tie) const {
        if (down(less)) return down(more) ? tie : -1;
        return down(more) ? 1 : 0;
    }

    Controls controls(Vec2 tie = {}) const {
        return {
            .steer = heading(tie),
            .fire = pressed(Action::Fire),
            .firing = down(Action::Fire),
            .call = pressed(Action::Call),
            .rewind = down(Action::Rewind),
            .anyPress = !buttons.presses().empty() && !pressed(Action::Restart) && !pressed(Action::Debug)};
    }

    void addActions(Commands& commands) const {
        for (const Action action : kActions) {
            if (pressed(action)) commands.actions.set(static_cast<std::size_t>(action));
        }
    }
};

Vec2 mainAxis(Vec2 v) {
    if (v == Vec2{}) return {};
    return std::abs(v.x) > std::abs(v.y) ? Vec2{std::copysign(1.0F, v.x), 0}
                                         : Vec2{0, std::copysign(1.0F, v.y)};
}

Vec2 beyond(Vec2 stick, float reach) {
    return length(stick) > reach ? stick : Vec2{};
}

}  // namespace

Commands CommandReader::read(const Devices& devices, const Bindings& bindings, bool inMenu, float seconds) {
    Commands commands{
        .seconds = seconds, .pointer = devices.pointer, .interrupted = devices.away || devices.padLost};
    if (devices.pointer.moved || devices.pointer.pressed) device_ = Device::Mouse;
    if (!devices.keys.presses().empty() || devices.padLost) device_ = Device::Keyboard;

    Vec2 held = readKeys(devices.keys, bindings.keys, inMenu, commands);
    for (std::size_t i = 0; i < kMaxPads; ++i) {
        held += readPad(devices.pads.at(i), bindings.pad, inMenu, commands, commands.pads.at(i));
    }
    commands.device = device_;
    const bool isF11Unbound = !std::ranges::contains(bindings.keys.buttons, Key::F11);
    if (std::ranges::any_of(devices.chords, isFullscreenChord) ||
        (isF11Unbound && devices.keys.pressed(Key::F11)))
        commands.actions.set(static_cast<std::size_t>(Action::Fullscreen));

    const bool freshPress = commands.key != Key::None || commands.padButton != PadButton::None;
    commands.nudge = repeat(mainAxis(held), freshPress && !commands.confirm && !commands.back, seconds);
    return commands;
}

Vec2 CommandReader::readKeys(const Buttons<Key>& keys, const Layout<Key>& layout, bool inMenu,
                             Commands& commands) {
    const Reading<Key> play{keys, layout};
    if (play.pressed(Action::Left) != play.pressed(Action::Right))
        latest_.x = play.pressed(Action::Left) ? -1 : 1;
    if (play.pressed(Action::Up) != play.pressed(Action::Down)) latest_.y = play.pressed(Action::Up) ? -1 : 1;
    commands.keys = play.controls(latest_);
    commands.keysJoin = keys.pressed(Key::Enter) && !std::ranges::contains(layout.buttons, Key::Enter);

    const Reading<Key> bound{keys, layout, inMenu};
    bound.addActions(commands);
    if (!keys.presses().empty()) commands.key = keys.presses().front();
    if (keys.pressed(Key::Escape)) commands.actions.set(static_cast<std::size_t>(Action::Pause));
    commands.confirm = keys.pressed(Key::Enter) || keys.pressed(Key::KeypadEnter) || keys.pressed(Key::Space);
    commands.back = keys.pressed(Key::Escape);
    return Reading<Key>{keys, kArrowKeys}.heading() + bound.heading();
}

Vec2 CommandReader::readPad(const Pad& pad, const Layout<PadButton>& layout, bool inMenu, Commands& commands,
                            Controls& controls) {
    const Vec2 stick = beyond(pad.stick, kStickDeadZone);
    controls = Reading<PadButton>{pad.buttons, layout}.controls();
    controls.steer += stick;

    Reading<PadButton>{pad.buttons, layout, inMenu}.addActions(commands);
    if (!pad.buttons.presses().empty()) commands.padButton = pad.buttons.presses().front();
    if (!pad.buttons.presses().empty() || stick != Vec2{}) device_ = Device::Pad;
    if (pad.buttons.pressed(PadButton::Start)) commands.actions.set(static_cast<std::size_t>(Action::Pause));
    commands.confirm = commands.confirm || pad.buttons.pressed(PadButton::A);
    commands.back = commands.back || pad.buttons.pressed(PadButton::B);
    return Reading<PadButton>{pad.buttons, kPadLayout}.heading() + beyond(stick, kStickMenuReach);
}

Vec2 CommandReader::repeat(Vec2 held, bool freshPress, float seconds) {
    untilRepeat_ -= seconds;
    const bool fresh = freshPress || held != held_;
    held_ = held;
    if (!fresh && untilRepeat_ > 0) return {};
    untilRepeat_ = fresh ? kFirstRepeatSeconds : kRepeatSeconds;
    return held;
}

}  // namespace bullwark
