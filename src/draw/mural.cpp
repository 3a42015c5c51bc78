#include "bullwark/draw/mural.hpp"

#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "bullwark/core/hash.hpp"
#include "bullwark/draw/canvas.hpp"
#include "bullwark/draw/raster.hpp"

namespace bullwark {

namespace {

/// Small enough that painting a column of them, as the camera moves, does not hold up a frame.
constexpr int kPanelSide = 160;
constexpr std::uint32_t kBare = 0xff1e1030;

std::uint64_t keyOf(std::span<const Sprite> pictures, const Lighting& lighting,
                    std::span<const Decal> decals) {
    Hasher hasher;
    for (const Decal& decal : decals) hasher.add(decal.frame->key, decal.position, decal.scale, decal.axis);
    for (const Sprite& picture : pictures) hasher.add(picture.frame->key, picture.at.x, picture.at.y);
    hasher.add(pixelOf(lighting.ambient));
    for (const auto& [box, axis, colour, strength, isShadow] : lighting.pools) {
        hasher.add(box.left, box.top, box.right, box.bottom, axis.x, axis.y, pixelOf(colour), strength,
                   isShadow);
    }
    return hasher.value();
}

}  // namespace

Mural::Mural(Vec2 size, std::vector<Sprite> pictures, Lighting lighting, std::vector<Decal> decals)
    : size_(size),
      pictures_(std::move(pictures)),
      lighting_(std::move(lighting)),
      decals_(std::move(decals)),
      sheet_{.key = keyOf(pictures_, lighting_, decals_), .mural = this} {
    // One that cannot scroll is copied faster in whole rows.
    const int width = size.x > kScreen.width() ? kPanelSide : static_cast<int>(kScreen.width());
    for (int y = 0; static_cast<float>(y) < size.y; y += kPanelSide) {
        for (int x = 0; static_cast<float>(x) < size.x; x += width) {
            panels_.push_back(keyed({.sheet = &sheet_,
                                     .source = {x, y, width, kPanelSide},
                                     .box = {0, 0, static_cast<float>(width), kPanelSide}}));
        }
    }
}

void Mural::draw(Canvas& canvas) const {
    for (const Frame& panel : panels_) {
        canvas.add(panel, {static_cast<float>(panel.source.x), static_cast<float>(panel.source.y)});
    }
}

Bitmap Mural::paint(const Frame& frame, float scale, const PieceOf& pieceOf,
                    const GetDecalTexture& getDecalTexture) const {
    const Vec2 corner{static_cast<float>(frame.source.x), static_cast<float>(frame.source.y)};
    // Rounded up, so that panels never leave a seam.
    const auto pixelsIn = [&](float units) { return static_cast<int>(std::ceil(units * scale - 0.01F)); };
    Bitmap panel{.area = {rounded(corner.x * scale), rounded(corner.y * scale), pixelsIn(frame.box.width()),
                          pixelsIn(frame.box.height())}};
    panel.pixels.assign(
        static_cast<std::size_t>(panel.area.width) * static_cast<std::size_t>(panel.area.height), kBare);

    Raster raster;
    raster.aimAt(panel.area, panel.pixels.data(), panel.area.width);
    const Rect around = Rect{-2, -2, frame.box.right + 2, frame.box.bottom + 2}.moved(corner);
    for (const Sprite& picture : pictures_) {
        if (!overlaps(picture.box(), around)) continue;
        const PackedPicture& piece = pieceOf(*picture.frame);
        PixelRect place = piece.area();
        place.x += rounded(picture.at.x * scale);
        place.y += rounded(picture.at.y * scale);
        raster.draw(piece, place.width, place, 255);
    }
    paintDecals(decals_, panel, scale, getDecalTexture);
    applyLighting(lighting_, panel, scale);
    panel.area.x = panel.area.y = 0;
    return panel;
}

}  // namespace bullwark
