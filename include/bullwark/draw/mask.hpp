#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

/// Where one frame is opaque, at the resolution of its sheet, whatever the window's.
struct Mask {
    Vec2 anchor{};  ///< In pixels from its top left.
    float density = 1;
    std::vector<std::vector<int>> rows{};  ///< The columns at which each turns from clear to opaque, or back.

    /// `offset` is from the anchor, in world units.
    bool covers(Vec2 offset) const;
    /// The middle of its widest opaque run. The anchor itself may lie in the air between two wings.
    Vec2 heart() const;
};

/// The masks of a clip's frames: at least one. Throws if the file is missing or damaged.
std::vector<Mask> loadMasks(const std::filesystem::path& file, const std::string& clip);

}  // namespace bullwark
