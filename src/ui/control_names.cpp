#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bullwark/mode/words.hpp"
#include "bullwark/ui/session.hpp"

namespace bullwark {

std::string Session::controlsOf(const ModeEntry& mode) const {
    return withControls(device == Device::Pad ? mode.lesson.byPad : mode.lesson.byMouseAndKeys);
}

std::string Session::withControls(std::string_view words) const {
    constexpr std::array kWays{Action::Up, Action::Left, Action::Down, Action::Right};
    const Layout<Key>& keys = profile.settings.bindings.keys;
    std::array<std::string, kWays.size()> names;
    std::ranges::transform(kWays, names.begin(), [&](Action way) { return nameOf(keys[way]); });
    const bool onArrows =
        std::ranges::all_of(kWays, [&](Action way) { return keys[way] == kArrowKeys[way]; });
    std::string steer = onArrows ? std::string(words::kArrowKeys) : fmt::format("{}", fmt::join(names, " "));
    if (device == Device::Pad) steer = words::kLeftStick;
    const auto either = [&](std::string_view button, Action action) {
        return device == Device::Mouse ? fmt::format(words::kEither, button, controlFor(action))
                                       : controlFor(action);
    };

    // A map's hint comes this way too, so the text is never used as a format.
    std::string text(words);
    const auto replace = [&](std::string_view name, const std::string& control) {
        for (std::size_t at = 0; (at = text.find(name, at)) != std::string::npos; at += control.size())
            text.replace(at, name.size(), control);
    };
    replace("{steer}", steer);
    replace("{fire}", controlFor(Action::Fire));
    replace("{charge}", either(words::kRightButton, Action::Fire));
    replace("{call}", either(words::kMiddleButton, Action::Call));
    replace("{rewind}", controlFor(Action::Rewind));
    return text;
}

std::string Session::controlFor(Action action) const {
    const Bindings& bindings = profile.settings.bindings;
    if (device != Device::Pad || bindings.pad[action] == PadButton::None)
        return nameOf(bindings.keys[action]);
    return nameOf(bindings.pad[action]);
}

std::string Session::nameOf(PadButton button) {
    return std::string(words::kPadButtons.at(std::to_underlying(button)));
}

std::string Session::nameOf(Key key) const {
    const std::string name = keyNames(key);
    return name.empty() ? fmt::format(words::kUnnamedKey, static_cast<int>(key)) : name;
}

}  // namespace bullwark
