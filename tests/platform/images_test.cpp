#include <cstdint>

#include "bullwark/map/image_header.hpp"
#include "bullwark/platform/sprite_cache.hpp"
#include "bullwark/platform/surface_painter.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace bullwark;

namespace {

/// Each fixture is 16 x 8, with a left and a right half.
std::pair<Colour, Colour> decodeHalves(std::string_view name, std::optional<Colour> colourKey = {}) {
    const platform::Surface target = platform::newSurface(1, 1);
    platform::SurfacePainter painter(*target);
    const Sheet sheet = sheetAt(getFixturePath("images") / name, colourKey);
    const Bitmap bitmap = platform::SpriteCache(painter).bitmapOf(
        {.sheet = &sheet, .source = {0, 0, 16, 8}, .box = {0, 0, 16, 8}}, 1);
    return {colourOf(bitmap.pixels.front()), colourOf(bitmap.pixels.back())};
}

}  // namespace

TEST_CASE("A transparent colour clears every palette entry that has it") {
    const auto [left, right] = decodeHalves("indexed.png", Colour{255, 0, 255});
    CHECK(left.alpha == 0);
    CHECK(right == Colour{10, 200, 30});
}

TEST_CASE("A grey PNG with a transparent shade keeps its greys") {
    const auto [left, right] = decodeHalves("grey_trns.png");
    CHECK(left.alpha == 0);
    CHECK(right == Colour{180, 180, 180});
}

TEST_CASE("A CMYK JPEG has its colours") {
    const auto [left, right] = decodeHalves("cmyk.jpg");
    CHECK(left == Colour{255, 0, 0});
    CHECK(right == Colour{0, 127, 127});
}

TEST_CASE("An image's size is read from its header") {
    for (const auto* name : {"indexed.png", "cmyk.jpg"})
        CHECK(map::readImageHeader(getFixturePath("images") / name).value_or(map::ImageHeader{}).size ==
              Vec2{16, 8});
    CHECK_FALSE(map::readImageHeader(getFixturePath("profile_v1.json")));
}
