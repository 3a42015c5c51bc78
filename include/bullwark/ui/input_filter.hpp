#pragma once

#include <array>
#include <vector>

#include "bullwark/core/devices.hpp"
#include "bullwark/ui/bindings.hpp"

namespace bullwark {

/// A set of buttons that are each ignored until they are released.
template <class Button>
class SuppressedButtons {
public:
    /// Call it first in each frame. A button that is pressed again must have been released in between.
    void removeReleased(const Buttons<Button>& buttons) {
        std::erase_if(suppressed_,
                      [&](Button button) { return !buttons.down(button) || buttons.pressed(button); });
    }
    void add(Button button) { suppressed_.push_back(button); }
    void addPresses(const Buttons<Button>& buttons) { suppressed_.append_range(buttons.presses()); }

    void applyTo(Buttons<Button>& buttons) const {
        for (const Button button : suppressed_) buttons.suppress(button);
    }

private:
    std::vector<Button> suppressed_;
};

/// Removes the presses that are not game input: system shortcuts, and those that a menu has consumed.
class InputFilter {
public:
    /// `isMenuOpen` also covers a mode's own menu, such as the choice of an upgrade. The result is valid
    /// until the next call.
    const Devices& filter(const Devices& devices, const Layout<Key>& layout, bool isMenuOpen);

private:
    SuppressedButtons<Key> shortcutKeys_;
    SuppressedButtons<Key> menuKeys_;
    std::array<SuppressedButtons<PadButton>, kMaxPads> menuPadButtons_;
    Devices filtered_;
};

}  // namespace bullwark
