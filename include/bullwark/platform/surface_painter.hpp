#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "bullwark/draw/raster.hpp"
#include "bullwark/platform/painter.hpp"

namespace bullwark::platform {

/// Paints in software, straight onto a surface.
class SurfacePainter final : public Painter {
public:
    static bool canPaint(const SDL_Surface& surface);

    /// `target` is asked at each frame, since a window's surface is replaced when its size changes.
    explicit SurfacePainter(std::function<SDL_Surface&()> target) : target_(std::move(target)) {}
    explicit SurfacePainter(SDL_Surface& target) : target_([&target]() -> SDL_Surface& { return target; }) {}

    Picture prepare(const Bitmap& bitmap, bool additive) override;

    void begin(PixelRect screen, Colour bars) override;
    void draw(const Picture& picture, int columns, PixelRect place, std::uint8_t opacity) override;
    void shade(const Shade& shade, PixelRect place) override;
    void fill(PixelRect place, Colour colour) override { raster_.fill(place, colour); }
    void line(Vec2 from, Vec2 to, Colour colour) override { raster_.line(from, to, colour); }

private:
    std::function<SDL_Surface&()> target_;
    Raster raster_;
    PackedPicture shade_;
};

}  // namespace bullwark::platform
