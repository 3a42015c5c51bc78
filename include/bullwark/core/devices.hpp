#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

/// A key by its place on the keyboard (its USB usage number), whatever the layout or Caps Lock make it type.
enum class Key : std::uint16_t {
    None = 0,
    A = 4,
    C = 6,
    D = 7,
    F = 9,
    R = 21,
    S = 22,
    W = 26,
    Z = 29,
    One = 30,  ///< The other digits follow it, with zero last.
    Zero = 39,
    Enter = 40,
    Escape = 41,
    Backspace = 42,
    Space = 44,
    F3 = 60,
    F11 = 68,
    Right = 79,
    Left = 80,
    Down = 81,
    Up = 82,
    KeypadEnter = 88,
    KeypadOne = 89,
    KeypadZero = 98,
    LeftControl = 224,
    LeftShift = 225,
    LeftAlt = 226,
    LeftCommand = 227,
    RightControl = 228,
    RightAlt = 230,
    RightCommand = 231,
    Count = 512,
};

enum class PadButton : std::uint8_t {
    None,
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    Count,
};

/// The buttons of one kind of device, over one frame.
template <class Button>
class Buttons {
public:
    void press(Button button) {
        held_.set(index(button));
        presses_.push_back(button);
    }
    void release(Button button) { held_.reset(index(button)); }
    void releaseAll() { held_.reset(); }
    void beginFrame() { presses_.clear(); }
    /// Removes the button from this frame, as if it had not been pressed.
    void suppress(Button button) {
        release(button);
        std::erase(presses_, button);
    }

    bool pressed(Button button) const { return std::ranges::contains(presses_, button); }
    /// A tap that began and ended within the frame counts too.
    bool down(Button button) const { return held_.test(index(button)) || pressed(button); }
    const std::vector<Button>& presses() const { return presses_; }

private:
    static std::size_t index(Button button) { return static_cast<std::size_t>(button); }

    std::bitset<static_cast<std::size_t>(Button::Count)> held_;
    std::vector<Button> presses_;
};

/// A key that was pressed while Alt, Ctrl or Cmd was down.
struct KeyChord {
    Key modifier = Key::None;
    Key key = Key::None;
};

struct Pointer {
    Vec2 at{};  ///< In world units.
    bool moved = false;
    bool pressed = false;
    bool held = false;
    bool rightPressed = false;
    bool rightHeld = false;
    bool middlePressed = false;
    bool inside = false;  ///< It is over the window.
};

struct Pad {
    Buttons<PadButton> buttons{};
    Vec2 stick{};  ///< As the pad reports it, drift included.
};

inline constexpr std::size_t kMaxPads = 8;

/// What the keyboard, mouse, gamepads and window did during one frame.
struct Devices {
    Buttons<Key> keys{};
    std::vector<KeyChord> chords{};    ///< Their keys are in `keys` too.
    std::array<Pad, kMaxPads> pads{};  ///< One that is plugged in takes the first free place.
    Pointer pointer{};
    bool padLost = false;
    bool away = false;  ///< The window is minimised, or has lost the focus.
    bool closed = false;
    std::string droppedFile{};

    /// Forgets what happened once, and keeps what is still so.
    void beginFrame() {
        keys.beginFrame();
        chords.clear();
        for (Pad& pad : pads) pad.buttons.beginFrame();
        droppedFile.clear();
        pointer.moved = pointer.pressed = pointer.rightPressed = pointer.middlePressed = padLost = false;
    }
};

}  // namespace bullwark
