#include "bullwark/draw/raster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "bullwark/core/random.hpp"
#include "support/catch.hpp"

using namespace bullwark;

namespace {

constexpr std::uint32_t kGround = 0xff204080;
constexpr PixelRect kWhole{0, 0, 90, 40};
constexpr PixelRect kShown{7, 5, 73, 30};

bool contains(PixelRect area, int x, int y) {
    return !area.intersection({x, y, 1, 1}).isEmpty();
}

std::size_t indexOf(int x, int y, int width) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
}

/// The raster is aimed at its middle, so that a stray write shows.
struct Board {
    std::vector<std::uint32_t> pixels = std::vector(indexOf(0, kWhole.height, kWhole.width), kGround);
    Raster raster;

    Board() { raster.aimAt(kShown, &at(kShown.x, kShown.y), kWhole.width); }
    std::uint32_t& at(int x, int y) { return pixels.at(indexOf(x, y, kWhole.width)); }
};

/// Stretches of clear, solid and half-clear pixels.
Bitmap anyBitmap(Random& random) {
    Bitmap bitmap{.area = {0, 0, 1 + random.below(80), 1 + random.below(20)}};
    int kind = 0;
    for (int i = 0; i < bitmap.area.width * bitmap.area.height; ++i) {
        if (random.below(25) == 0) kind = random.below(3);
        const int alpha = std::array{0, 255, random.below(256)}.at(static_cast<std::size_t>(kind));
        bitmap.pixels.push_back(static_cast<std::uint32_t>(alpha) << 24U |
                                static_cast<std::uint32_t>(random.below(1 << 24)));
    }
    return bitmap;
}

double channelOf(std::uint32_t pixel, unsigned shift) {
    return pixel >> shift & 0xffU;
}

/// One channel of the bitmap over the ground, by the textbook. `x` and `y` may lie between pixels.
double expected(const Bitmap& bitmap, double x, double y, unsigned shift, double opacity, bool additive) {
    double light = 0;
    double cover = 0;
    for (const double row : {std::floor(y), std::floor(y) + 1}) {
        for (const double column : {std::floor(x), std::floor(x) + 1}) {
            const double weight = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
            if (weight == 0) continue;
            const std::uint32_t pixel =
                bitmap.pixels.at(indexOf(static_cast<int>(column), static_cast<int>(row), bitmap.area.width));
            const double alpha = weight * opacity * channelOf(pixel, 24) / 255;
            light += alpha * channelOf(pixel, shift);
            cover += additive ? 0 : alpha;
        }
    }
    return std::min(255.0, light + (1 - cover) * channelOf(kGround, shift));
}

double sourceOf(int pixel, int from, int to) {
    return std::clamp((pixel + 0.5) * from / to - 0.5, 0.0, from - 1.0);
}

}  // namespace

TEST_CASE_METHOD(Board,
                 "Any picture is blended as the textbook says, wherever it is cut, stretched or faded") {
    Random random(GENERATE(range(1U, 200U)));
    const Bitmap bitmap = anyBitmap(random);
    const bool additive = random.below(4) == 0;
    const int columns = random.below(3) == 0 ? 1 + random.below(bitmap.area.width) : bitmap.area.width;
    const auto opacity = static_cast<std::uint8_t>(random.below(2) == 0 ? 255 : random.below(256));
    PixelRect place{random.below(110) - 30, random.below(50) - 15, columns, bitmap.area.height};
    const bool stretched = random.below(2) == 0;
    if (stretched) place = {place.x, place.y, 1 + random.below(120), 1 + random.below(60)};
    raster.draw(PackedPicture(bitmap, additive), columns, place, opacity);

    double worst = 0;
    int strays = 0;
    for (int y = 0; y < kWhole.height; ++y) {
        for (int x = 0; x < kWhole.width; ++x) {
            if (!contains(place.intersection(kShown), x, y)) {
                strays += at(x, y) == kGround ? 0 : 1;
                continue;
            }
            for (const unsigned shift : {0U, 8U, 16U}) {
                const double wanted = expected(bitmap, sourceOf(x - place.x, columns, place.width),
                                               sourceOf(y - place.y, bitmap.area.height, place.height), shift,
                                               opacity / 255.0, additive);
                worst = std::max(worst, std::abs(channelOf(at(x, y), shift) - wanted));
            }
        }
    }
    CHECK(strays == 0);
    CHECK(worst <= (stretched ? 4 : 2));  // Each product is rounded to a byte.
}

TEST_CASE_METHOD(Board, "A solid pixel is copied exactly, and a clear one changes nothing") {
    raster.draw(PackedPicture({{0, 0, 2, 1}, {0xff123456, 0x00ffffff}}, false), 2, {10, 10, 2, 1}, 255);
    CHECK(at(10, 10) == 0xff123456);
    CHECK(at(11, 10) == kGround);
}

TEST_CASE_METHOD(Board, "A fill is cut to the target, and blends") {
    raster.fill({-100, -100, 1000, 1000}, {255, 255, 255, 51});
    CHECK(std::ranges::count(pixels, 0xff4d6699) == std::ptrdiff_t{kShown.width} * kShown.height);
}

TEST_CASE_METHOD(Board, "A line is two pixels wide, and blends each once") {
    raster.line({10, 10}, GENERATE(Vec2{30, 15}, Vec2{14, 30}), {255, 255, 255, 51});
    CHECK(std::ranges::count(pixels, 0xff4d6699) == 40);
}
