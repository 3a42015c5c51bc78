#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/draw/resample.hpp"

namespace bullwark {

/// A picture as a `Raster` draws it: each row is runs of pixels, with the clear stretches left out.
///
/// Colours are premultiplied by alpha. Light that adds to what is behind it then needs no case of its own,
/// since it is colour with an alpha of 0.
class PackedPicture {
public:
    /// Its length is a multiple of four, so the last of a row may end past the picture, in clear pixels.
    struct Run {
        int x = 0;
        int length = 0;
        std::uint32_t firstPixel = 0;
        bool solid = false;
    };

    PackedPicture() = default;
    PackedPicture(const Bitmap& bitmap, bool additive);

    /// Replaces it, in the memory that it has. The pixels are as a `Bitmap`'s.
    void pack(PixelRect area, std::span<const std::uint32_t> pixels, bool additive);

    /// Its place is measured from the anchor.
    const PixelRect& area() const { return area_; }
    std::span<const Run> runsOf(int row) const {
        const auto index = static_cast<std::size_t>(row);
        return std::span{runs_}.subspan(rowStart_[index], rowStart_[index + 1] - rowStart_[index]);
    }
    /// Four can be read from any of them on.
    const std::uint32_t* pixelsOf(const Run& run) const { return &pixels_[run.firstPixel]; }

private:
    void packRow(std::span<const std::uint32_t> row, bool additive);

    PixelRect area_{};
    std::vector<std::uint32_t> rowStart_;  ///< In `runs_`.
    std::vector<Run> runs_;
    std::vector<std::uint32_t> pixels_;
};

}  // namespace bullwark
