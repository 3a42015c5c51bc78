#pragma once

#include <cstdint>

namespace bullwark {

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    auto operator<=>(const Colour&) const = default;
};

/// Multiplies each channel, so that white changes nothing.
constexpr Colour operator*(Colour a, Colour b) {
    const auto times = [](std::uint8_t x, std::uint8_t y) {
        return static_cast<std::uint8_t>((x * y + 127) / 255);
    };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

/// A pixel is 0xAARRGGBB.
constexpr Colour colourOf(std::uint32_t pixel) {
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(pixel >> shift); };
    return {byte(16), byte(8), byte(0), byte(24)};
}

constexpr std::uint32_t pixelOf(Colour colour) {
    return std::uint32_t{colour.alpha} << 24U | std::uint32_t{colour.red} << 16U |
           std::uint32_t{colour.green} << 8U | colour.blue;
}

}  // namespace bullwark
