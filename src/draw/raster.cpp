#include "bullwark/draw/raster.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace bullwark {

namespace {

/// Lays `topAt(i)` over the four pixels from `under[i]` on, and touches none past `count`.
void blendRow(std::uint32_t* under, int count, auto topAt) {
    int i = 0;
    for (; i + 4 <= count; i += 4) over(topAt(i), FourPixels::from(under + i)).storeAt(under + i);
    if (i == count) return;
    std::array<std::uint32_t, 4> last{};
    std::copy(under + i, under + count, last.begin());
    over(topAt(i), FourPixels::from(last.data())).storeAt(last.data());
    std::copy_n(last.begin(), count - i, under + i);
}

/// So far on from one source pixel toward the next.
struct Between {
    int pixel = 0;
    std::uint8_t share = 0;
};

/// Where the middle of `pixel` lies, when `from` pixels are stretched to `to`.
Between sourceOf(int pixel, int from, int to) {
    const std::int64_t middle = (2 * std::int64_t{pixel} + 1) * from * 128 / to - 128;
    const std::int64_t within = std::clamp<std::int64_t>(middle, 0, std::int64_t{from - 1} * 256);
    return {static_cast<int>(within / 256), static_cast<std::uint8_t>(within % 256)};
}

}  // namespace

void Raster::aimAt(PixelRect area, std::uint32_t* first, int stride) {
    area_ = area;
    first_ = first;
    stride_ = stride;
    const auto fours = static_cast<std::size_t>(area.width + 3) / 4;
    across_.reserve(fours);
    upper_.reserve(fours);
    lower_.reserve(fours);
}

void Raster::draw(const PackedPicture& picture, int columns, PixelRect place, std::uint8_t opacity) {
    const PixelRect shown = place.intersection(area_);
    if (shown.isEmpty() || columns <= 0) return;
    if (place.width == columns && place.height == picture.area().height) {
        copy(picture, place, shown, opacity);
    } else {
        stretch(picture, columns, place, shown, opacity);
    }
}

void Raster::copy(const PackedPicture& picture, PixelRect place, PixelRect shown, std::uint8_t opacity) {
    const FourShares fade = FourShares::all(opacity);
    for (int y = shown.y; y < shown.y + shown.height; ++y) {
        for (const PackedPicture::Run& run : picture.runsOf(y - place.y)) {
            const int start = place.x + run.x;
            const int left = std::max(start, shown.x);
            const int count = std::min(start + run.length, shown.x + shown.width) - left;
            if (count <= 0) continue;
            const std::uint32_t* top = picture.pixelsOf(run) + (left - start);
            std::uint32_t* under = pixelAt(left, y);
            if (opacity < 255) {
                blendRow(under, count, [=](int i) { return FourPixels::from(top + i) * fade; });
            } else if (run.solid) {
                std::copy_n(top, count, under);
            } else {
                blendRow(under, count, [=](int i) { return FourPixels::from(top + i); });
            }
        }
    }
}

/// Each source row is widened once, and each row that is shown is then a mix of two.
void Raster::stretch(const PackedPicture& picture, int columns, PixelRect place, PixelRect shown,
                     std::uint8_t opacity) {
    across_.clear();
    for (int x = shown.x - place.x; x < shown.x - place.x + shown.width; x += 4) {
        const auto [a, b, c, d] =
            std::array{sourceOf(x, columns, place.width), sourceOf(x + 1, columns, place.width),
                       sourceOf(x + 2, columns, place.width), sourceOf(x + 3, columns, place.width)};
        across_.push_back(
            {{a.pixel, b.pixel, c.pixel, d.pixel}, FourShares::of(a.share, b.share, c.share, d.share)});
    }

    const int rows = picture.area().height;
    int upperRow = -2;
    for (int y = shown.y; y < shown.y + shown.height; ++y) {
        const Between down = sourceOf(y - place.y, rows, place.height);
        if (down.pixel != upperRow) {
            if (down.pixel != upperRow + 1) widen(picture, down.pixel, lower_);
            upper_.swap(lower_);
            widen(picture, std::min(down.pixel + 1, rows - 1), lower_);
            upperRow = down.pixel;
        }
        const FourShares ofLower = FourShares::all(static_cast<std::uint8_t>(down.share * opacity / 255));
        const FourShares ofUpper =
            FourShares::all(static_cast<std::uint8_t>(opacity - down.share * opacity / 255));
        blendRow(pixelAt(shown.x, y), shown.width, [=, upper = upper_.data(), lower = lower_.data()](int i) {
            return upper[i / 4] * ofUpper + lower[i / 4] * ofLower;
        });
    }
}

void Raster::widen(const PackedPicture& picture, int row, std::vector<FourPixels>& into) {
    unpacked_.assign(static_cast<std::size_t>(picture.area().width) + 4, 0);
    for (const PackedPicture::Run& run : picture.runsOf(row))
        std::copy_n(picture.pixelsOf(run), run.length, unpacked_.begin() + run.x);
    into.resize(across_.size());
    std::ranges::transform(across_, into.begin(), [source = unpacked_.data()](const FourColumns& four) {
        const auto [a, b, c, d] = four.left;
        return FourPixels::of(source[a], source[b], source[c], source[d]) * four.ofRight.rest() +
               FourPixels::of(source[a + 1], source[b + 1], source[c + 1], source[d + 1]) * four.ofRight;
    });
}

void Raster::fill(PixelRect place, Colour colour) {
    const PixelRect shown = place.intersection(area_);
    if (shown.isEmpty()) return;
    const FourPixels top = FourPixels::all(pixelOf(colour)).withAlpha(255) * FourShares::all(colour.alpha);
    for (int y = shown.y; y < shown.y + shown.height; ++y)
        blendRow(pixelAt(shown.x, y), shown.width, [=](int) { return top; });
}

void Raster::line(Vec2 from, Vec2 to, Colour colour) {
    const Vec2 along = to - from;
    const bool isSteep = std::abs(along.y) > std::abs(along.x);
    const int steps = std::max(1, rounded(std::abs(isSteep ? along.y : along.x)));
    for (int step = 0; step < steps; ++step) {
        const Vec2 at = from + along * (static_cast<float>(step) / static_cast<float>(steps));
        fill({rounded(at.x), rounded(at.y), isSteep ? 2 : 1, isSteep ? 1 : 2}, colour);
    }
}

}  // namespace bullwark
