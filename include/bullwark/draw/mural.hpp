#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bullwark/draw/decals.hpp"
#include "bullwark/draw/draw_list.hpp"
#include "bullwark/draw/lighting.hpp"
#include "bullwark/draw/packed_picture.hpp"

namespace bullwark {

class Canvas;

/// Still pictures under one lighting, shown as a few solid panels. A panel is painted when it first comes
/// into view, so a ground of many layers costs a frame no more than one plain copy.
class Mural {
public:
    /// Gives a frame's pixels at the scale that is being painted.
    using PieceOf = std::function<const PackedPicture&(const Frame&)>;

    /// The pictures are in order from back to front, and are neither scaled nor faded. The decals lie over
    /// them.
    /// All frames must outlive the mural.
    Mural(Vec2 size, std::vector<Sprite> pictures, Lighting lighting, std::vector<Decal> decals = {});
    Mural(const Mural&) = delete;
    Mural& operator=(const Mural&) = delete;

    void draw(Canvas& canvas) const;
    Vec2 size() const { return size_; }
    std::span<const Sprite> pictures() const { return pictures_; }
    const Lighting& lighting() const { return lighting_; }

    /// Paints one of the frames that `draw` adds, with `scale` pixels to a world unit.
    Bitmap paint(const Frame& frame, float scale, const PieceOf& pieceOf,
                 const GetDecalTexture& getDecalTexture = {}) const;

private:
    Vec2 size_;
    std::vector<Sprite> pictures_;
    Lighting lighting_;
    std::vector<Decal> decals_;
    Sheet sheet_;
    std::vector<Frame> panels_;
};

}  // namespace bullwark
