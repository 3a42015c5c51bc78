#include "bullwark/draw/decals.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "bullwark/core/four.hpp"

namespace bullwark {

namespace {

// Decals are culled by their bounds for each tile, and by their pixels for each block.
constexpr int kDecalTileSize = 64;
constexpr int kDecalBlockSize = 8;
constexpr float kOpaqueAlpha = 254.5F;

/// A decal as an affine map from target pixels to texels.
struct DecalSampler {
    const DecalTexture* texture = nullptr;
    Rect bounds{};
    Vec2 origin{};
    Vec2 stepX{};
    Vec2 stepY{};

    Vec2 toTexel(int x, int y) const {
        return origin + stepX * static_cast<float>(x) + stepY * static_cast<float>(y);
    }

    bool isTransparentIn(PixelRect block) const {
        const int right = block.x + block.width - 1;
        const int bottom = block.y + block.height - 1;
        return texture->isTransparent(
            computeBounds(std::array{toTexel(block.x, block.y), toTexel(right, block.y),
                                     toTexel(block.x, bottom), toTexel(right, bottom)}));
    }

    Four sampleBilinear(int x, int y) const {
        const Vec2 texel = toTexel(x, y);
        const PixelRect& area = texture->getArea();
        if (texel.x < 0 || texel.y < 0 || texel.x >= static_cast<float>(area.width - 1) ||
            texel.y >= static_cast<float>(area.height - 1))
            return Four::all(0);
        const auto column = static_cast<int>(texel.x);
        const auto row = static_cast<int>(texel.y);
        const auto mix = [](Four from, Four to, float fraction) {
            return from + (to - from) * Four::all(fraction);
        };
        const auto sampleRow = [&](int index) {
            const std::uint32_t* pair = texture->getRow(index) + column;
            return mix(Four::ofBytes(pair[0]), Four::ofBytes(pair[1]), texel.x - static_cast<float>(column));
        };
        return mix(sampleRow(row), sampleRow(row + 1), texel.y - static_cast<float>(row));
    }
};

Rect toRect(PixelRect area) {
    return {static_cast<float>(area.x), static_cast<float>(area.y), static_cast<float>(area.x + area.width),
            static_cast<float>(area.y + area.height)};
}

Rect computePixelBounds(const Decal& decal, float scale) {
    const Rect box = decal.frame->box.scaled(decal.scale);
    const auto toPixel = [&](float x, float y) {
        return (decal.position + decal.axis * x + perpendicular(decal.axis) * y) * scale;
    };
    return computeBounds(std::array{toPixel(box.left, box.top), toPixel(box.right, box.top),
                                    toPixel(box.left, box.bottom), toPixel(box.right, box.bottom)});
}

/// Halves the sheet's density while that leaves a texel for each target pixel.
float chooseMipmapDensity(float density, float targetDensity) {
    for (int level = 0; level < 6 && density / 2 >= targetDensity; ++level) density /= 2;
    return density;
}

DecalSampler makeSampler(const Decal& decal, float scale, const GetDecalTexture& getTexture) {
    const Frame& frame = *decal.frame;
    const float sheetDensity = static_cast<float>(frame.source.width) / frame.box.width();
    const Vec2 targetDensity = decal.scale * scale;
    const Vec2 density{chooseMipmapDensity(sheetDensity, targetDensity.x),
                       chooseMipmapDensity(sheetDensity, targetDensity.y)};
    const DecalTexture& texture = getTexture(resized(frame, density));

    const auto toTexels = [&](Vec2 offset) {
        return Vec2{dot(offset, decal.axis) * density.x / targetDensity.x,
                    dot(offset, perpendicular(decal.axis)) * density.y / targetDensity.y};
    };
    const Vec2 halfPixel{0.5F, 0.5F};
    const Rect area = toRect(texture.getArea());
    return {&texture, computePixelBounds(decal, scale),
            toTexels(halfPixel - decal.position * scale) - Vec2{area.left, area.top} - halfPixel,
            toTexels({1, 0}), toTexels({0, 1})};
}

/// `samplers` are in order from front to back.
void paintBlock(std::span<const DecalSampler* const> samplers, PixelRect block, Bitmap& target) {
    std::array<Four, std::size_t{kDecalBlockSize} * kDecalBlockSize> colours{};
    const auto forEachPixel = [&](auto visit) {
        std::size_t index = 0;
        for (int y = block.y; y < block.y + block.height; ++y) {
            for (int x = block.x; x < block.x + block.width; ++x) visit(x, y, colours[index++]);
        }
    };
    const auto putBehind = [](Four front, Four back) {
        return front + back * (Four::all(1) - front.last() * Four::all(1.0F / 255));
    };

    for (const DecalSampler* sampler : samplers) {
        if (!overlaps(sampler->bounds, toRect(block)) || sampler->isTransparentIn(block)) continue;
        bool isOpaque = true;
        forEachPixel([&](int x, int y, Four& colour) {
            if (colour.split().back() >= kOpaqueAlpha) return;
            colour = putBehind(colour, sampler->sampleBilinear(x, y));
            isOpaque = false;
        });
        if (isOpaque) break;
    }
    forEachPixel([&](int x, int y, Four colour) {
        std::uint32_t& pixel = target.pixels[static_cast<std::size_t>(
            (y - target.area.y) * target.area.width + x - target.area.x)];
        pixel = putBehind(colour, Four::ofBytes(pixel)).bytes();
    });
}

void forEachSquare(PixelRect area, int size, auto visit) {
    for (int y = area.y; y < area.y + area.height; y += size) {
        for (int x = area.x; x < area.x + area.width; x += size) visit(area.intersection({x, y, size, size}));
    }
}

}  // namespace

DecalTexture::DecalTexture(const Bitmap& bitmap)
    : area_{bitmap.area.x - 1, bitmap.area.y - 1, bitmap.area.width + 2, bitmap.area.height + 2},
      pixels_(getIndex(0, area_.height)),
      summedCoverage_(pixels_.size()) {
    auto source = bitmap.pixels.begin();
    for (int y = 1; y < area_.height; ++y) {
        int rowCoverage = 0;
        for (int x = 1; x < area_.width; ++x) {
            const std::uint32_t pixel = x < area_.width - 1 && y < area_.height - 1 ? *source++ : 0;
            const auto alpha = static_cast<float>(pixel >> 24U);
            pixels_[getIndex(x, y)] = (Four::ofBytes(pixel | 0xff000000) * Four::all(alpha / 255)).bytes();
            rowCoverage += alpha > 0 ? 1 : 0;
            summedCoverage_[getIndex(x, y)] = summedCoverage_[getIndex(x, y - 1)] + rowCoverage;
        }
    }
}

bool DecalTexture::isTransparent(const Rect& region) const {
    const Rect texels = toRect({0, 0, area_.width - 1, area_.height - 1});
    const auto getSum = [&](float x, float y) {
        const Vec2 texel = texels.clamp({x, y});
        return summedCoverage_[getIndex(static_cast<int>(texel.x), static_cast<int>(texel.y))];
    };
    const auto [left, top, right, bottom] = region.expanded({1, 1});
    return getSum(right, bottom) - getSum(left, bottom) == getSum(right, top) - getSum(left, top);
}

void paintDecals(std::span<const Decal> decals, Bitmap& target, float scale,
                 const GetDecalTexture& getTexture) {
    std::vector<DecalSampler> samplers;
    for (const Decal& decal : decals | std::views::reverse) {
        // The map of a decal far thinner than a pixel could overflow.
        if (std::min(decal.scale.x, decal.scale.y) < 1e-4F) continue;
        if (overlaps(computePixelBounds(decal, scale), toRect(target.area)))
            samplers.push_back(makeSampler(decal, scale, getTexture));
    }
    std::vector<const DecalSampler*> inTile;
    forEachSquare(target.area, kDecalTileSize, [&](PixelRect tile) {
        inTile.clear();
        for (const DecalSampler& sampler : samplers) {
            if (overlaps(sampler.bounds, toRect(tile))) inTile.push_back(&sampler);
        }
        if (!inTile.empty())
            forEachSquare(tile, kDecalBlockSize, [&](PixelRect block) { paintBlock(inTile, block, target); });
    });
}

}  // namespace bullwark
