#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "bullwark/draw/atlas.hpp"
#include "bullwark/draw/resample.hpp"

namespace bullwark {

/// A picture on the ground, at any scale and rotation.
struct Decal {
    const Frame* frame = nullptr;
    Vec2 position{};
    Vec2 scale{1, 1};
    Vec2 axis{1, 0};  ///< Where the frame's x axis points, as a unit vector.
};

/// One mipmap level of a decal's frame. All decals of a similar size share it.
class DecalTexture {
public:
    explicit DecalTexture(const Bitmap& bitmap);

    /// Relative to the anchor, with a transparent border.
    const PixelRect& getArea() const { return area_; }
    /// Premultiplied.
    const std::uint32_t* getRow(int y) const { return &pixels_[getIndex(0, y)]; }
    /// Whether sampling anywhere in `region`, which is measured from the top left, gives nothing.
    bool isTransparent(const Rect& region) const;

private:
    std::size_t getIndex(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(area_.width) +
               static_cast<std::size_t>(x);
    }

    PixelRect area_;
    std::vector<std::uint32_t> pixels_;
    std::vector<int> summedCoverage_;  ///< A summed-area table of the visible pixels.
};

/// Gives a frame's pixels at one pixel per unit.
using GetDecalTexture = std::function<const DecalTexture&(const Frame&)>;

/// Paints `decals`, the last on top, onto a solid bitmap with `scale` pixels per world unit. It composites
/// front to back and stops where the result is opaque, so its time follows the bitmap's area rather than the
/// number of decals.
void paintDecals(std::span<const Decal> decals, Bitmap& target, float scale,
                 const GetDecalTexture& getTexture);

}  // namespace bullwark
