#include "bullwark/draw/resample.hpp"

#include <algorithm>
#include <cmath>

#include "bullwark/core/four.hpp"

namespace bullwark {
namespace {

/// Blue, green and red times alpha, then alpha, all times 255: in this form a transparent neighbour adds no
/// dark fringe.
Four toLight(std::uint32_t pixel) {
    return Four::ofBytes(pixel | 0xff000000) * Four::all(static_cast<float>(pixel >> 24U));
}

std::uint32_t toPixel(Four light) {
    const Four alpha = light.last() * Four::all(1.0F / 255);
    const std::uint32_t colour = (light / greater(alpha, Four::all(1))).bytes();
    // The eye cannot tell these from clear and solid, which need no blending.
    const std::uint32_t cover = alpha.bytes() & 0xffU;
    if (cover <= 2) return 0;
    return (colour & 0xffffffU) | (cover >= 252 ? 255 : cover) << 24U;
}

struct Tap {
    std::size_t source = 0;
    float weight = 0;
};

/// Which source pixels make up each new pixel, along one axis.
class Axis {
public:
    /// The source's `count` pixels span `low` to `high`, counted in new pixels.
    Axis(float low, float high, int count)
        : begin_(static_cast<int>(std::floor(low + kNearlyWhole))),
          size_(std::max(1, static_cast<int>(std::ceil(high - kNearlyWhole)) - begin_)) {
        const float sourcePerPixel = static_cast<float>(count) / (high - low);
        // A box as wide as the larger pixel averages when shrinking, and interpolates when enlarging.
        const float width = std::max(sourcePerPixel, 1.0F);
        for (int pixel = begin_; pixel < begin_ + size_; ++pixel) {
            const float centre = (static_cast<float>(pixel) + 0.5F - low) * sourcePerPixel;
            const float from = centre - width / 2;
            const float to = centre + width / 2;
            // A pixel that lies wholly on the picture must stay solid, or pieces would show seams.
            const bool inside = static_cast<float>(pixel) >= low - kNearlyWhole &&
                                static_cast<float>(pixel + 1) <= high + kNearlyWhole;
            for (auto source = static_cast<int>(std::floor(from)); static_cast<float>(source) < to;
                 ++source) {
                const int nearest = std::clamp(source, 0, count - 1);
                if (nearest != source && !inside) continue;
                const auto left = static_cast<float>(source);
                taps_.push_back({static_cast<std::size_t>(nearest),
                                 (std::min(to, left + 1) - std::max(from, left)) / width});
            }
            tapStart_.push_back(taps_.size());
        }
    }

    int begin() const { return begin_; }
    int size() const { return size_; }
    std::span<const Tap> tapsOf(int pixel) const {
        const auto index = static_cast<std::size_t>(pixel);
        return std::span{taps_}.subspan(tapStart_[index], tapStart_[index + 1] - tapStart_[index]);
    }

private:
    static constexpr float kNearlyWhole = 0.01F;

    int begin_;
    int size_;
    std::vector<Tap> taps_;
    std::vector<std::size_t> tapStart_{0};
};

/// `box` is in new pixels.
Bitmap stretch(std::span<const std::uint32_t> pixels, int width, int height, const Rect& box) {
    const Axis across(box.left, box.right, width);
    const Axis down(box.top, box.bottom, height);
    Bitmap bitmap{.area = {across.begin(), down.begin(), across.size(), down.size()}};
    bitmap.pixels.resize(static_cast<std::size_t>(across.size()) * static_cast<std::size_t>(down.size()));
    auto next = bitmap.pixels.begin();

    std::vector<Four> lights(static_cast<std::size_t>(width));
    const std::span row{lights};
    for (int y = 0; y < down.size(); ++y) {
        std::ranges::fill(row, Four::all(0));
        for (const auto [source, weight] : down.tapsOf(y)) {
            const auto sourceRow = pixels.subspan(source * row.size(), row.size());
            for (std::size_t x = 0; x < row.size(); ++x)
                row[x] = row[x] + toLight(sourceRow[x]) * Four::all(weight);
        }
        for (int x = 0; x < across.size(); ++x) {
            Four sum = Four::all(0);
            for (const auto [source, weight] : across.tapsOf(x)) sum = sum + row[source] * Four::all(weight);
            *next++ = toPixel(sum);
        }
    }
    return bitmap;
}

std::vector<std::uint32_t> flipped(std::span<const std::uint32_t> pixels, PixelRect size, map::Flips flips) {
    const auto stride = static_cast<std::size_t>(size.width);
    const std::size_t width = flips.diagonal ? static_cast<std::size_t>(size.height) : stride;
    const std::size_t height = pixels.size() / width;
    std::vector<std::uint32_t> result(pixels.size());
    for (std::size_t row = 0; row < height; ++row) {
        const std::size_t y = flips.down ? height - 1 - row : row;
        for (std::size_t column = 0; column < width; ++column) {
            const std::size_t x = flips.across ? width - 1 - column : column;
            result[row * width + column] = pixels[flips.diagonal ? x * stride + y : y * stride + x];
        }
    }
    return result;
}

}  // namespace

Bitmap resample(const Frame& frame, std::span<const std::uint32_t> pixels, float scale) {
    Rect box{frame.box.left * scale, frame.box.top * scale, frame.box.right * scale,
             frame.box.bottom * scale};
    if (frame.abuts) box = {0, 0, std::ceil(box.width() - 0.01F), std::ceil(box.height() - 0.01F)};
    const auto [x, y, width, height] = frame.source;
    const bool swaps = frame.flips.diagonal;
    Bitmap bitmap = frame.flips == map::Flips{}
                        ? stretch(pixels, width, height, box)
                        : stretch(flipped(pixels, frame.source, frame.flips), swaps ? height : width,
                                  swaps ? width : height, box);
    if (frame.tint != Colour{}) {
        const Four tint = Four::ofBytes(pixelOf(frame.tint)) / Four::all(255);
        for (std::uint32_t& pixel : bitmap.pixels) pixel = (Four::ofBytes(pixel) * tint).bytes();
    }
    return bitmap;
}

}  // namespace bullwark
