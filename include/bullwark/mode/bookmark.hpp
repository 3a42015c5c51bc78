#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

namespace bullwark {

/// How far the player has come in a game that takes more than one sitting. It is kept in the profile.
struct Bookmark {
    std::string place{};  ///< Empty for none.
    std::map<std::string, int, std::less<>> figures{};

    bool operator==(const Bookmark&) const = default;

    /// A profile may have been edited, so a figure is always brought within what its game can use.
    int figure(std::string_view name, int low, int high) const {
        const auto found = figures.find(name);
        return found == figures.end() ? low : std::clamp(found->second, low, high);
    }
};

}  // namespace bullwark
