#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "bullwark/ui/bindings.hpp"

namespace bullwark {

enum class Device : std::uint8_t { Mouse, Keyboard, Pad };

/// What the keyboard, or one pad, asks of a round in one frame.
struct Controls {
    Vec2 steer{};
    bool fire = false;
    bool firing = false;
    bool call = false;
    bool rewind = false;
    bool anyPress = false;

    bool isInUse() const { return steer != Vec2{} || firing || call || rewind; }
};

/// What the player asks for in one frame, whichever device said it.
struct Commands {
    float seconds = 0;              ///< Since the last frame.
    Device device = Device::Mouse;  ///< The one used last, whose prompts are shown.
    Pointer pointer{};
    Controls keys{};
    std::array<Controls, kMaxPads> pads{};
    bool keysJoin = false;  ///< The keys ask for a bull of their own.
    std::bitset<kActions.size()> actions{};
    bool interrupted = false;  ///< The player has gone, or the pad has.

    // Menus have fixed controls, which no rebinding can take away.
    Vec2 nudge{};  ///< One step along one axis, repeated while it is held.
    bool confirm = false;
    bool back = false;

    // For rebinding.
    Key key = Key::None;
    PadButton padButton = PadButton::None;

    bool asks(Action action) const { return actions.test(static_cast<std::size_t>(action)); }
};

class CommandReader {
public:
    /// In a menu, a button that is one of the menu's own controls does nothing else.
    Commands read(const Devices& devices, const Bindings& bindings, bool inMenu, float seconds);

private:
    // These two return the way that the device points in a menu.
    Vec2 readKeys(const Buttons<Key>& keys, const Layout<Key>& layout, bool inMenu, Commands& commands);
    Vec2 readPad(const Pad& pad, const Layout<PadButton>& layout, bool inMenu, Commands& commands,
                 Controls& controls);
    Vec2 repeat(Vec2 held, bool freshPress, float seconds);

    Device device_ = Device::Mouse;
    Vec2 latest_;  ///< The way last pressed on each axis. It wins, so that rolling between keys never stalls.
    Vec2 held_;
    float untilRepeat_ = 0;
};

}  // namespace bullwark
