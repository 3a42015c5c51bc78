#include "bullwark/ui/input_filter.hpp"

#include <algorithm>

namespace bullwark {

namespace {

template <class Button>
void filterMenuPresses(Buttons<Button>& buttons, SuppressedButtons<Button>& consumed, bool isMenuOpen) {
    consumed.removeReleased(buttons);
    if (isMenuOpen) {
        consumed.addPresses(buttons);
    } else {
        consumed.applyTo(buttons);
    }
}

}  // namespace

const Devices& InputFilter::filter(const Devices& devices, const Layout<Key>& layout, bool isMenuOpen) {
    filtered_ = devices;
    shortcutKeys_.removeReleased(devices.keys);
    for (const KeyChord& chord : devices.chords) {
        // A modifier that is bound to an action is an ordinary key: the player steers while holding it.
        if (isFullscreenChord(chord) || !std::ranges::contains(layout.buttons, chord.modifier))
            shortcutKeys_.add(chord.key);
    }
    shortcutKeys_.applyTo(filtered_.keys);

    filterMenuPresses(filtered_.keys, menuKeys_, isMenuOpen);
    for (std::size_t i = 0; i < kMaxPads; ++i)
        filterMenuPresses(filtered_.pads.at(i).buttons, menuPadButtons_.at(i), isMenuOpen);
    return filtered_;
}

}  // namespace bullwark
