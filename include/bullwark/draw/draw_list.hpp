#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "bullwark/core/geometry.hpp"
#include "bullwark/draw/atlas.hpp"

namespace bullwark {

struct Sprite {
    const Frame* frame = nullptr;
    Vec2 at{};
    Vec2 scale{1, 1};  ///< About the anchor.
    float opacity = 1;
    float filled = 1;  ///< The share of its width that is drawn, from the left: for bars.
    int dye = 0;       ///< See `recolour`.

    Rect box() const { return frame->box.scaled(scale).moved(at); }
};

enum class Font : std::uint8_t { Display, Body };

struct TextStyle {
    Font font = Font::Body;
    int size = 20;  ///< In world units.
    Colour colour{};

    auto operator<=>(const TextStyle&) const = default;
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// One line of text, outlined in ink. `at` is level with the middle of its capitals.
struct Text {
    std::string_view words{};
    TextStyle style{};
    Vec2 at{};
    Align align = Align::Centre;
    float maxWidth = kFar;  ///< Longer text is set smaller.
    float scale = 1;
    float opacity = 1;
};

struct Fill {
    Rect area{};
    Colour colour{};
};

struct Line {
    Vec2 from{};
    Vec2 to{};
    Colour colour{};
};

struct Ring {
    Circle circle{};
    Colour colour{};
};

/// Darkness over the whole screen, as a coarse grid of opacities that is stretched smoothly.
struct Shade {
    static constexpr int kColumns = 64;
    static constexpr int kRows = 36;
    using Pixels = std::array<std::uint32_t, std::size_t{kColumns} * kRows>;

    const Pixels* pixels = nullptr;  ///< As 0xAARRGGBB, row after row.
};

/// All that one frame shows, back to front, in world units.
using DrawList = std::vector<std::variant<Sprite, Text, Fill, Line, Ring, Shade>>;

}  // namespace bullwark
