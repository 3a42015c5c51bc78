#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/draw/atlas.hpp"

namespace bullwark {

/// Pixels as 0xAARRGGBB, not premultiplied, row after row.
struct Bitmap {
    PixelRect area{};  ///< Its place is measured from the anchor.
    std::vector<std::uint32_t> pixels{};
};

/// Redraws a frame's pixels at `scale` pixels to a world unit.
///
/// A library's stretch would fit each trimmed frame to whole pixels by itself, and an animation would shiver.
/// Here the pixel grid is laid from the anchor, so all frames share it.
Bitmap resample(const Frame& frame, std::span<const std::uint32_t> pixels, float scale);

}  // namespace bullwark
