#pragma once

#include <cstdint>
#include <variant>

#include "bullwark/draw/draw_list.hpp"
#include "bullwark/draw/packed_picture.hpp"
#include "bullwark/platform/sdl.hpp"

namespace bullwark::platform {

/// Made for the window's scale, so that drawing it is mostly a plain copy.
struct Picture {
    PixelRect area{};                             ///< Its place is measured from the anchor.
    std::variant<Texture, PackedPicture> form{};  ///< Whichever the painter that prepared it draws from.
};

/// Puts pixels on a target. All places are in its pixels.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    virtual Picture prepare(const Bitmap& bitmap, bool additive) = 0;
    /// After the GPU has lost its textures.
    virtual void forgetTextures() {}

    /// Starts a frame. All that follows is cut to `screen`, and the rest of the target is `bars`.
    virtual void begin(PixelRect screen, Colour bars) = 0;
    /// Stretches the picture's first `columns` over `place`.
    virtual void draw(const Picture& picture, int columns, PixelRect place, std::uint8_t opacity) = 0;
    virtual void shade(const Shade& shade, PixelRect place) = 0;
    virtual void fill(PixelRect place, Colour colour) = 0;
    /// Two pixels wide, since one is lost in a painted scene.
    virtual void line(Vec2 from, Vec2 to, Colour colour) = 0;
};

}  // namespace bullwark::platform
