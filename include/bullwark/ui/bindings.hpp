#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bullwark/core/devices.hpp"

namespace bullwark {

enum class Action : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Call,
    Rewind,
    Pause,
    Restart,
    Fullscreen,
    Debug,
    PrintState
};

inline constexpr std::array kActions{Action::Up,      Action::Down,       Action::Left,   Action::Right,
                                     Action::Fire,    Action::Call,       Action::Rewind, Action::Pause,
                                     Action::Restart, Action::Fullscreen, Action::Debug,  Action::PrintState};

/// One device's button for each action.
template <class Button>
struct Layout {
    std::array<Button, kActions.size()> buttons{};

    bool operator==(const Layout&) const = default;

    constexpr Button operator[](Action action) const { return buttons.at(std::to_underlying(action)); }

    /// An action that had the button gets this one's old button, so that no button ever does two things.
    constexpr void bind(Action action, Button button) {
        if (button != Button::None) std::ranges::replace(buttons, button, (*this)[action]);
        buttons.at(std::to_underlying(action)) = button;
    }
};

// D opens the debug view, so steering starts on the arrows.
inline constexpr Layout<Key> kArrowKeys{{Key::Up, Key::Down, Key::Left, Key::Right, Key::Space,
                                         Key::LeftShift, Key::Z, Key::Escape, Key::R, Key::F, Key::D,
                                         Key::C}};
inline constexpr Layout<Key> kWasdKeys{{Key::W, Key::S, Key::A, Key::D, Key::Space, Key::LeftShift, Key::Z,
                                        Key::Escape, Key::R, Key::F, Key::F3, Key::C}};
inline constexpr Layout<PadButton> kPadLayout{{PadButton::Up, PadButton::Down, PadButton::Left,
                                               PadButton::Right, PadButton::A, PadButton::B,
                                               PadButton::LeftShoulder, PadButton::Start, PadButton::Back,
                                               PadButton::None, PadButton::RightStick, PadButton::None}};

/// Alt+Enter.
constexpr bool isFullscreenChord(KeyChord chord) {
    return (chord.modifier == Key::LeftAlt || chord.modifier == Key::RightAlt) &&
           (chord.key == Key::Enter || chord.key == Key::KeypadEnter);
}

struct Bindings {
    Layout<Key> keys = kArrowKeys;
    Layout<PadButton> pad = kPadLayout;

    bool operator==(const Bindings&) const = default;
};

}  // namespace bullwark
