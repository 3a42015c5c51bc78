#include "bullwark/draw/lighting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <ranges>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "bullwark/core/four.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/map/lint.hpp"

namespace bullwark {

namespace {

constexpr std::size_t kMostPools = 300;
/// Light changes slowly, so it is worked out so many pixels apart, and blended between.
constexpr int kSpacing = 8;
/// A light also adds this much of its own colour, or a red one would not show on grass.
constexpr float kGlow = 30;

/// What becomes of a pixel's channels: each is multiplied by a gain, and has a glow added.
struct Falling {
    Four gain;
    Four glow;
};

Four sharesOf(Colour colour) {
    return Four::ofBytes(pixelOf(colour)) / Four::all(255);
}

Falling fallingOn(const Lighting& lighting, std::span<const Pool> pools, Vec2 point) {
    const Four white = Four::all(1);
    Four added = Four::all(0);
    Four passed = white;
    for (const Pool& pool : pools) {
        const float strength = pool.strengthAt(point);
        if (pool.isShadow) {
            passed = passed * (white - Four::all(std::min(strength, 1.0F)) * (white - sharesOf(pool.colour)));
        } else {
            added = added + Four::all(strength) * sharesOf(pool.colour);
        }
    }
    return {(sharesOf(lighting.ambient) + added) * passed, Four::all(kGlow) * added * passed};
}

Falling between(const Falling& from, const Falling& to, int step) {
    const Four share = Four::all(static_cast<float>(step) / kSpacing);
    return {from.gain + (to.gain - from.gain) * share, from.glow + (to.glow - from.glow) * share};
}

std::uint32_t lit(std::uint32_t pixel, const Falling& falling) {
    return (Four::ofBytes(pixel) * falling.gain + falling.glow).bytes() | 0xff000000;
}

}  // namespace

bool isLighting(const map::Object& object) {
    return object.type == "light" || object.type == "shadow";
}

Lighting readLighting(const map::Map& map, float scale, map::Inspection& inspection) {
    constexpr Colour kLamp{255, 208, 128};
    constexpr Colour kViolet{56, 48, 104};
    Lighting lighting{.ambient = inspection.colour(nullptr, "ambient", {})};
    for (const map::Layer& layer : map.layers) {
        for (const map::Object& object : layer.objects) {
            if (!isLighting(object) || !layer.visible || !object.visible) continue;
            if (std::min(object.box.width(), object.box.height()) < 1) {
                inspection.complain(object, "it must be an ellipse with a width and a height");
            }
            map::warnUnlessEllipse(object, inspection);
            const bool isShadow = object.type == "shadow";
            const float angle = object.degrees / 360 * kTurn;
            lighting.pools.push_back({Rect::around(object.box.centre() * scale,
                                                   Vec2{object.box.width(), object.box.height()} * scale),
                                      {std::cos(angle), std::sin(angle)},
                                      inspection.colour(&object, "colour", isShadow ? kViolet : kLamp),
                                      inspection.number(&object, "strength", 1, {0, 4}),
                                      isShadow});
        }
    }
    if (lighting.pools.size() > kMostPools) {
        inspection.complain(fmt::format("it has more than {} lights and shadows", kMostPools));
    }
    return lighting;
}

Colour tintAt(const Lighting& lighting, Vec2 foot) {
    constexpr float kUnlitShare = 0.25F;
    const Four gain = fallingOn(lighting, lighting.pools, foot).gain;
    const Four tint = Four::all(255) * (Four::all(kUnlitShare) + Four::all(1 - kUnlitShare) * gain);
    return colourOf(tint.bytes() | 0xff070707);  // In steps, so that neighbours can share a picture.
}

void applyLighting(const Lighting& lighting, Bitmap& bitmap, float scale) {
    const int width = bitmap.area.width;
    const int height = bitmap.area.height;
    const auto worldAt = [&](int x, int y) {
        return Vec2{static_cast<float>(bitmap.area.x + x), static_cast<float>(bitmap.area.y + y)} / scale;
    };
    const Circle bounds{worldAt(width / 2, height / 2), distance(worldAt(0, 0), worldAt(width, height)) / 2};
    const auto reaches = [&](const Pool& pool) { return overlaps(bounds, pool.reach()); };
    const auto pools = lighting.pools | std::views::filter(reaches) | std::ranges::to<std::vector>();
    if (pools.empty() && lighting.ambient == Colour{}) return;

    const auto rowAt = [&](int y) {
        std::vector<Falling> row;
        for (int x = 0; x < width + kSpacing; x += kSpacing)
            row.push_back(fallingOn(lighting, pools, worldAt(x, y)));
        return row;
    };
    std::vector<Falling> above;
    std::vector<Falling> below = rowAt(0);
    auto pixel = bitmap.pixels.begin();
    for (int y = 0; y < height; ++y) {
        if (y % kSpacing == 0) above = std::exchange(below, rowAt(y + kSpacing));
        for (std::size_t column = 0; column + 1 < above.size(); ++column) {
            const Falling from = between(above[column], below[column], y % kSpacing);
            const Falling to = between(above[column + 1], below[column + 1], y % kSpacing);
            const int count = std::min(kSpacing, width - static_cast<int>(column) * kSpacing);
            for (int step = 0; step < count; ++step) pixel[step] = lit(pixel[step], between(from, to, step));
            pixel += count;
        }
    }
}

}  // namespace bullwark
