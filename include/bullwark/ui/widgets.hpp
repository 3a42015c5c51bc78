#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "bullwark/draw/canvas.hpp"

namespace bullwark {

enum class ButtonSize : std::uint8_t { Large, Small };

struct Button {
    std::string label{};
    std::function<void()> press{};
    ButtonSize size = ButtonSize::Large;
    std::string_view sound = "confirm";
};

/// A percentage, in tens.
struct Slider {
    static constexpr int kStep = 10;

    std::string_view label{};
    int* percent = nullptr;
    int lowest = 0;
};

struct Toggle {
    std::string_view label{};
    bool* on = nullptr;
};

/// An entry of a table that can be pressed.
struct Cell {
    std::function<std::string()> label{};
    std::function<void()> press{};
};

/// A game's picture, name and best.
struct Card {
    std::string_view picture{};
    std::string_view title{};
    std::string best{};
    std::function<void()> press{};
};

/// A key of a keypad.
struct KeyCap {
    std::string label{};
    std::function<void()> press{};
};

/// A level on the campaign's map.
struct Stop {
    int number = 0;
    bool boss = false;
    bool open = false;
    std::array<bool, 3> medals{};
    std::function<void()> press{};
};

struct Widget {
    Vec2 at{};
    std::variant<Button, Slider, Toggle, Cell, Card, KeyCap, Stop> kind{};
    std::string_view help{};

    Rect area() const;
};

/// The part of a slider's row along which its knob runs.
Rect trackOf(const Widget& slider);

struct WidgetLook {
    bool focused = false;
    bool pressed = false;
    float focusSeconds = 0;
    int grain = 0;  ///< Which plank a button is cut from.
};

void draw(Canvas& canvas, const Widget& widget, const WidgetLook& look);

/// A board with a ribbon on its top edge that bears the title.
void drawBoard(Canvas& canvas, std::string_view board, Vec2 at, std::string_view title);

/// A line on a plaque, over the field.
void drawNote(Canvas& canvas, std::string_view words, Vec2 at, float opacity);

}  // namespace bullwark
