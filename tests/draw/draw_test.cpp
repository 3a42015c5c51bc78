#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "bullwark/core/random.hpp"
#include "bullwark/draw/canvas.hpp"
#include "bullwark/draw/resample.hpp"
#include "bullwark/draw/viewport.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace bullwark;

TEST_CASE("A window of another shape is letterboxed, not stretched") {
    const Viewport viewport({800, 600}, {800, 600});
    CHECK(viewport.scale() == 0.625F);
    CHECK(viewport.worldToPixel({0, 0}) == Vec2{0, 75});
    CHECK(viewport.worldToPixel({1280, 720}) == Vec2{800, 525});
}

TEST_CASE("Fault: the pointer lands where it points, at any size and pixel density") {
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const Vec2 points = random.pointIn({320, 200, 3840, 2160});
        const float density = 1 + 0.25F * static_cast<float>(random.below(9));
        const Viewport viewport(points, points * density);
        const Vec2 world = random.pointIn(kScreen);
        REQUIRE(distance(viewport.pointToWorld(viewport.worldToPixel(world) / density), world) < 0.01F);
    }
}

TEST_CASE("Sprites are drawn in order of depth") {
    const Frame frame{.box = {-10, -10, 10, 10}};
    Random random(2);
    std::vector<Standing> standing;
    for (int i = 0; i < 100; ++i) {
        const Vec2 at = random.pointIn(kScreen);
        standing.push_back({{&frame, at}, at.y});
    }
    DepthSorter sorter;
    const auto sorted = sorter.sort(standing);
    CHECK(sorted.size() == 100);
    CHECK(
        std::ranges::is_sorted(sorted, {}, [](const Sprite& sprite) { return std::floor(sprite.at.y * 4); }));
}

TEST_CASE("Only what is hidden and must be seen shows through") {
    const Frame tall{.box = {-90, -200, 90, 20}};
    const Frame small{.box = {-30, -60, 30, 10}};
    const std::vector<Standing> standing{{.sprite = {&tall, {500, 500}}, .depth = 500, .revealsAbove = 0.1F},
                                         {.sprite = {&small, {500, 400}}, .depth = 400, .mustBeSeen = true},
                                         {.sprite = {&small, {510, 410}}, .depth = 410},
                                         {.sprite = {&small, {900, 420}}, .depth = 420, .mustBeSeen = true},
                                         {.sprite = {&small, {500, 520}}, .depth = 520, .mustBeSeen = true}};
    DepthSorter sorter;
    const auto sorted = sorter.sort(standing);
    REQUIRE(sorted.size() == 6);
    CHECK(sorted[3].frame == &tall);
    CHECK(sorted[4].at == Vec2{500, 400});
    CHECK(sorted[4].opacity == about(0.65F));
}

TEST_CASE("A clip is played by time, once or looped, or by distance") {
    const Clip clip{.frames = {{.key = 0}, {.key = 1}, {.key = 2}, {.key = 3}}, .seconds = 2, .stride = 80};
    CHECK(clip.loopedAt(2.6F).key == 1);
    CHECK(clip.onceAt(2.6F).key == 3);
    CHECK(clip.afterWalking(125).key == 2);
    CHECK(clip.afterWalking(-1).key == 3);
}

TEST_CASE("An atlas reads frames in world units, and names what is missing or damaged") {
    const TempFolder folder;
    writeFile(folder / "a.json",
              R"({"image":"a.png","density":2,"clips":{"egg/1":{"frames":[[5,6,20,40,10,30]]}}})");
    const Atlas atlas(folder.path());
    const Frame& frame = atlas.still("egg/{}", 1);
    CHECK(frame.source == PixelRect{5, 6, 20, 40});
    CHECK(Vec2{frame.box.left, frame.box.top} == Vec2{-5, -15});
    CHECK(Vec2{frame.box.right, frame.box.bottom} == Vec2{5, 5});
    CHECK_THROWS_WITH(atlas.still("egg/2"), "the picture 'egg/2' is missing from the assets");

    writeFile(folder / "b.json", "{");
    CHECK_THROWS_WITH(Atlas(folder.path()), mentions("b.json"));
}

TEST_CASE("Resampling at the baked density changes nothing") {
    const std::vector<std::uint32_t> pixels{0xff102030, 0x80ff0000, 0, 0xffffffff};
    const Bitmap bitmap = resample({.source = {0, 0, 2, 2}, .box = {-1, -1, 0, 0}}, pixels, 2);
    CHECK(bitmap.area == PixelRect{-2, -2, 2, 2});
    CHECK(bitmap.pixels == pixels);
}

TEST_CASE("Shrinking leaves no dark fringe") {
    const std::vector<std::uint32_t> pixels{0xffffe060, 0, 0xffffe060, 0};
    CHECK(resample({.source = {0, 0, 2, 2}, .box = {0, 0, 1, 1}}, pixels, 1).pixels ==
          std::vector{0x80ffe060U});
}

TEST_CASE("A solid picture stays solid to its edges at any scale") {
    const std::vector<std::uint32_t> pixels(24UZ * 24, 0xff336699);
    const float scale = GENERATE(0.5F, 0.625F, 1.0F, 2.0F, 3.0F);
    const Bitmap bitmap = resample({.source = {0, 0, 24, 24}, .box = {0, 0, 16, 16}}, pixels, scale);
    CHECK(static_cast<float>(bitmap.area.width) == 16 * scale);
    CHECK(std::ranges::count(bitmap.pixels, 0xff336699) == std::ssize(bitmap.pixels));
}
