#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bullwark/core/colour.hpp"
#include "bullwark/core/geometry.hpp"
#include "bullwark/draw/four_pixels.hpp"
#include "bullwark/draw/packed_picture.hpp"

namespace bullwark {

/// Draws with the processor, onto solid pixels that someone else owns.
///
/// SDL's software renderer allocates for every sprite that is faded or scaled, and blends it a pixel at a
/// time. This keeps its buffers, and blends four.
class Raster {
public:
    /// All that follows is cut to `area`, whose top left pixel is `first`. A row is `stride` pixels long.
    void aimAt(PixelRect area, std::uint32_t* first, int stride);

    /// Stretches the picture's first `columns` over `place`, smoothly.
    void draw(const PackedPicture& picture, int columns, PixelRect place, std::uint8_t opacity);
    void fill(PixelRect place, Colour colour);
    /// Two pixels wide.
    void line(Vec2 from, Vec2 to, Colour colour);

private:
    /// For four stretched pixels, the source column to the left of each, and how much of the next is in it.
    struct FourColumns {
        std::array<int, 4> left;
        FourShares ofRight;
    };

    void copy(const PackedPicture& picture, PixelRect place, PixelRect shown, std::uint8_t opacity);
    void stretch(const PackedPicture& picture, int columns, PixelRect place, PixelRect shown,
                 std::uint8_t opacity);
    void widen(const PackedPicture& picture, int row, std::vector<FourPixels>& into);
    std::uint32_t* pixelAt(int x, int y) const {
        return first_ + std::ptrdiff_t{y - area_.y} * stride_ + (x - area_.x);
    }

    PixelRect area_{};
    std::uint32_t* first_ = nullptr;
    int stride_ = 0;

    // For stretching.
    std::vector<std::uint32_t> unpacked_;
    std::vector<FourColumns> across_;
    std::vector<FourPixels> upper_;
    std::vector<FourPixels> lower_;
};

}  // namespace bullwark
