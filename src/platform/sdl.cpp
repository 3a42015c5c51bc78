#include "bullwark/platform/sdl.hpp"

#include <stdexcept>
#include <string>

#include <fmt/format.h>

namespace bullwark::platform {

void fail(std::string_view action) {
    throw std::runtime_error(fmt::format("cannot {}: {}", action, SDL_GetError()));
}

Surface newSurface(int width, int height) {
    return Surface(check(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888),
                         "make a picture"));
}

Surface viewOf(Bitmap& bitmap) {
    const auto [x, y, width, height] = bitmap.area;
    return Surface(check(SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels.data(), width, height, 32,
                                                            width * 4, SDL_PIXELFORMAT_ARGB8888),
                         "make a picture"));
}

}  // namespace bullwark::platform
