#include "bullwark/platform/images.hpp"

#include <cstdint>
#include <string>

#include <SDL_image.h>

#include "bullwark/core/files.hpp"
#include "bullwark/map/image_header.hpp"

namespace bullwark::platform {

namespace {

/// `convert` takes a pointer to one pixel's bytes.
Surface convertPixels(const SDL_Surface& source, Colour (*convert)(const std::uint8_t*)) {
    Surface result = newSurface(source.w, source.h);
    auto* target = static_cast<std::uint32_t*>(result->pixels);
    for (std::ptrdiff_t y = 0; y < source.h; ++y) {
        const std::uint8_t* row = static_cast<const std::uint8_t*>(source.pixels) + y * source.pitch;
        for (std::ptrdiff_t x = 0; x < source.w; ++x)
            *target++ = pixelOf(convert(row + x * source.format->BytesPerPixel));
    }
    return result;
}

Colour convertGreyAlpha(const std::uint8_t* bytes) {
    return {bytes[0], bytes[0], bytes[0], bytes[1]};
}

/// JPEG stores the four inks inverted.
Colour convertCmyk(const std::uint8_t* bytes) {
    return Colour{bytes[0], bytes[1], bytes[2]} * Colour{bytes[3], bytes[3], bytes[3]};
}

}  // namespace

Surface loadImage(const std::filesystem::path& file) {
    const std::string name = toUtf8(file);
    Surface image(check(IMG_Load(name.c_str()), "read " + name));
    // Over libpng and libjpeg, SDL_image labels two kinds of pixel as RGB without converting them.
    const auto header = map::readImageHeader(file);
    if (header && image->format->BytesPerPixel == 2) return convertPixels(*image, convertGreyAlpha);
    if (header && header->isCmyk && image->format->BytesPerPixel == 4)
        return convertPixels(*image, convertCmyk);
    return image;
}

void checkImage(const std::filesystem::path& file) {
    loadImage(file);
}

}  // namespace bullwark::platform
