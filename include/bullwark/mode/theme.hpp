#pragma once

#include "bullwark/draw/draw_list.hpp"

// The colours and type that every screen and HUD shares.
namespace bullwark::theme {

inline constexpr Colour kInk{0x1e, 0x10, 0x30};
inline constexpr Colour kWhite{0xff, 0xff, 0xff};
inline constexpr Colour kCream{0xff, 0xf2, 0xd2};
inline constexpr Colour kGold{0xff, 0xd8, 0x50};
inline constexpr Colour kLime{0xd6, 0xf5, 0x62};
inline constexpr Colour kRose{0xff, 0x9a, 0x94};
inline constexpr Colour kLilac{0xc4, 0xb4, 0xee};
inline constexpr Colour kMint{0xa8, 0xff, 0xf0};

constexpr TextStyle display(int size, Colour colour = kCream) {
    return {Font::Display, size, colour};
}
constexpr TextStyle body(int size, Colour colour = kCream) {
    return {Font::Body, size, colour};
}

}  // namespace bullwark::theme
