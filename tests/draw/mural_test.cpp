#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "bullwark/core/random.hpp"
#include "bullwark/draw/mural_cache.hpp"
#include "support/catch.hpp"

using namespace bullwark;

namespace {

/// A grey field, with decals of a lighter grey.
struct DecalFixture {
    Sheet sheet{.key = 1};
    Frame grass = keyed({.sheet = &sheet, .source = {0, 0, 8, 8}, .box = {0, 0, 2000, 900}});
    Frame puddle = keyed({.sheet = &sheet, .source = {8, 0, 32, 32}, .box = {-16, -16, 16, 16}});
    std::uint32_t puddlePixel = 0xffc8c8c8;
    std::map<std::uint64_t, DecalTexture> textures;
    MuralCache cache;

    std::shared_ptr<const Mural> makeField(Colour ambient = {}) const {
        return std::make_shared<Mural>(Vec2{2000, 900}, std::vector<Sprite>{{&grass}}, Lighting{ambient});
    }

    Bitmap paintPanel(const std::vector<Decal>& decals, Colour ambient = {}) {
        const PackedPicture ground(resample(grass, std::vector<std::uint32_t>(64, 0xff646464), 1), false);
        const auto getTexture = [&](const Frame& frame) -> const DecalTexture& {
            return textures.try_emplace(frame.key, resample(frame, std::vector(32UZ * 32, puddlePixel), 1))
                .first->second;
        };
        return cache.getDecalMural(makeField(ambient), 0, [&] { return decals; })
            .paint(
                {.box = {0, 0, 160, 160}}, 1, [&](const Frame&) -> const PackedPicture& { return ground; },
                getTexture);
    }
};

Colour getPixel(const Bitmap& panel, std::size_t x, std::size_t y) {
    return colourOf(panel.pixels.at(y * 160 + x));
}

}  // namespace

TEST_CASE_METHOD(DecalFixture,
                 "A decal lies over a mural's pictures, at its own size and under the mural's lighting") {
    const Bitmap panel = paintPanel({{&puddle, {100, 50}, {2, 1}}}, {128, 255, 0});
    CHECK(getPixel(panel, 128, 60) == Colour{100, 200, 0});
    CHECK(getPixel(panel, 136, 60) == Colour{50, 100, 0});
    CHECK(getPixel(panel, 128, 70) == Colour{50, 100, 0});
}

TEST_CASE_METHOD(DecalFixture, "A decal covers exactly its rotated rectangle") {
    Random random(5);
    for (int i = 0; i < 20; ++i) {
        const Decal decal{&puddle, random.pointIn({0, 0, 160, 160}), random.pointIn({0.2F, 0.2F, 4, 4}),
                          direction(random.pointIn({-1, -1, 1, 1}))};
        const Bitmap panel = paintPanel({decal});
        int wrongPixelCount = 0;
        for (std::size_t y = 0; y < 160; ++y) {
            for (std::size_t x = 0; x < 160; ++x) {
                const Vec2 offset = Vec2{static_cast<float>(x), static_cast<float>(y)} - decal.position;
                const float outside =
                    std::max(std::abs(dot(offset, decal.axis)) - 16 * decal.scale.x,
                             std::abs(dot(offset, perpendicular(decal.axis))) - 16 * decal.scale.y);
                if (std::abs(outside) > 3 && getPixel(panel, x, y).red != (outside < 0 ? 200 : 100))
                    ++wrongPixelCount;
            }
        }
        CHECK(wrongPixelCount == 0);
    }
}

TEST_CASE_METHOD(DecalFixture, "Translucent decals accumulate") {
    puddlePixel = 0x80c8c8c8;
    const Decal decal{&puddle, {50, 50}};
    CHECK(getPixel(paintPanel({decal}), 50, 50).red == 150);
    CHECK(getPixel(paintPanel({decal, decal}), 50, 50).red == 175);
}

TEST_CASE_METHOD(DecalFixture, "Decals of many sizes share a few textures") {
    std::vector<Decal> decals;
    Random random(6);
    decals.reserve(600);
    for (int i = 0; i < 600; ++i) decals.push_back({&puddle, {80, 80}, random.pointIn({0.3F, 0.3F, 50, 50})});
    paintPanel(decals);
    CHECK(textures.size() <= 4);
}

TEST_CASE_METHOD(DecalFixture, "A cached mural is rebuilt only when its base or its decals change") {
    int buildCount = 0;
    const auto getMural = [&](const std::shared_ptr<const Mural>& base,
                              std::uint64_t decalsKey) -> const Mural& {
        return cache.getDecalMural(base, decalsKey, [&] {
            ++buildCount;
            return std::vector<Decal>{};
        });
    };
    const auto field = makeField();
    for (const std::uint64_t decalsKey : {1U, 1U, 2U}) getMural(field, decalsKey);
    CHECK(buildCount == 2);
    // Each of these is released at once, so the next could take its address.
    for (const Colour ambient : {Colour{1, 2, 3}, Colour{4, 5, 6}, Colour{7, 8, 9}})
        CHECK(getMural(makeField(ambient), 2).lighting().ambient == ambient);

    for (const float x : {0.0F, 5.0F}) {
        cache.clear();
        cache.lay(puddle, {x, 0});
        CHECK(cache.getLaidMural().pictures().back().box().right == 16 + x);
    }
}

TEST_CASE("Standing scenery takes on the light at its foot, and no shadow hides it") {
    CHECK(tintAt({}, {}) == Colour{});
    const Rect box{0, 0, 200, 200};
    const Lighting dusk{.ambient = {0, 0, 255}, .pools = {{.box = box, .colour = {255, 0, 0}}}};
    CHECK(tintAt(dusk, box.centre()) == Colour{255, 71, 255});
    CHECK(tintAt(dusk, {300, 100}) == Colour{71, 71, 255});

    Random random(3);
    Lighting lighting{.ambient = {0, 0, 0}};
    for (int i = 0; i < 50; ++i) {
        lighting.pools.push_back({.box = box.moved(random.pointIn(box)),
                                  .colour = colourOf(static_cast<std::uint32_t>(random.below(1 << 24))),
                                  .strength = random.in({0, 4}),
                                  .isShadow = random.below(2) == 0});
        const Colour tint = tintAt(lighting, random.pointIn(box));
        CHECK(std::min({tint.red, tint.green, tint.blue}) >= 64);
        CHECK(tint.alpha == 255);
    }
}
