#include "bullwark/draw/packed_picture.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bullwark/draw/four_pixels.hpp"

namespace bullwark {

namespace {

/// Blending a shorter solid stretch costs less than starting a run for it.
constexpr std::size_t kShortestSolidRun = 24;

constexpr std::size_t kSparePixels = 3;

bool isSolid(std::uint32_t pixel) {
    return pixel >> 24U == 255;
}

/// Clear ones make up the number.
FourPixels fourAt(std::span<const std::uint32_t> row, std::size_t x) {
    if (x + 4 <= row.size()) return FourPixels::from(&row[x]);
    std::array<std::uint32_t, 4> last{};
    std::ranges::copy(row.subspan(x), last.begin());
    return FourPixels::from(last.data());
}

}  // namespace

PackedPicture::PackedPicture(const Bitmap& bitmap, bool additive) {
    pack(bitmap.area, bitmap.pixels, additive);
    runs_.shrink_to_fit();
    pixels_.shrink_to_fit();
}

void PackedPicture::pack(PixelRect area, std::span<const std::uint32_t> pixels, bool additive) {
    area_ = area;
    const auto width = static_cast<std::size_t>(area.width);
    const auto height = static_cast<std::size_t>(area.height);
    runs_.clear();
    runs_.reserve(height * (width / 4 + 1));
    pixels_.clear();
    pixels_.reserve((width + 3) / 4 * 4 * height + kSparePixels);
    rowStart_.assign(height + 1, 0);
    for (std::size_t y = 0; y < height; ++y) {
        packRow(pixels.subspan(y * width, width), additive);
        rowStart_[y + 1] = static_cast<std::uint32_t>(runs_.size());
    }
    pixels_.resize(pixels_.size() + kSparePixels);
}

void PackedPicture::packRow(std::span<const std::uint32_t> row, bool additive) {
    bool isBlending = false;
    for (std::size_t x = 0; x < row.size();) {
        const auto rest = row.subspan(x);
        const auto begin = [&](bool solid) {
            runs_.push_back({static_cast<int>(x), 0, static_cast<std::uint32_t>(pixels_.size()), solid});
        };
        const std::size_t solid =
            additive
                ? 0
                : static_cast<std::size_t>(std::ranges::find_if_not(rest, isSolid) - rest.begin()) / 4 * 4;
        if (solid >= kShortestSolidRun) {
            begin(true);
            pixels_.insert(pixels_.end(), rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(solid));
            runs_.back().length = static_cast<int>(solid);
            isBlending = false;
            x += solid;
            continue;
        }
        const FourPixels four = fourAt(row, x);
        if (four.isClear()) {
            isBlending = false;
        } else {
            if (!std::exchange(isBlending, true)) begin(false);
            std::array<std::uint32_t, 4> premultiplied{};
            (four.withAlpha(additive ? 0 : 255) * FourShares::alphasOf(four)).storeAt(premultiplied.data());
            pixels_.insert(pixels_.end(), premultiplied.begin(), premultiplied.end());
            runs_.back().length += 4;
        }
        x += 4;
    }
}

}  // namespace bullwark
