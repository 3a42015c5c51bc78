#include "bullwark/platform/surface_painter.hpp"

#include <cstddef>
#include <stdexcept>

namespace bullwark::platform {

bool SurfacePainter::canPaint(const SDL_Surface& surface) {
    return surface.format->format == SDL_PIXELFORMAT_RGB888 ||
           surface.format->format == SDL_PIXELFORMAT_ARGB8888;
}

Picture SurfacePainter::prepare(const Bitmap& bitmap, bool additive) {
    return {bitmap.area, PackedPicture(bitmap, additive)};
}

void SurfacePainter::begin(PixelRect screen, Colour bars) {
    SDL_Surface& surface = target_();
    if (!canPaint(surface)) throw std::runtime_error("the display has changed its colour depth");
    const PixelRect whole{0, 0, surface.w, surface.h};
    if (screen != whole) SDL_FillRect(&surface, nullptr, pixelOf(bars));  // Otherwise the backdrop covers it.
    const PixelRect area = screen.intersection(whole);
    const int stride = surface.pitch / 4;
    raster_.aimAt(
        area, static_cast<std::uint32_t*>(surface.pixels) + std::ptrdiff_t{area.y} * stride + area.x, stride);
}

void SurfacePainter::draw(const Picture& picture, int columns, PixelRect place, std::uint8_t opacity) {
    raster_.draw(std::get<PackedPicture>(picture.form), columns, place, opacity);
}

void SurfacePainter::shade(const Shade& shade, PixelRect place) {
    shade_.pack({0, 0, Shade::kColumns, Shade::kRows}, *shade.pixels, /*additive=*/false);
    raster_.draw(shade_, Shade::kColumns, place, 255);
}

}  // namespace bullwark::platform
