#include "bullwark/ui/widgets.hpp"

#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"
#include "bullwark/mode/wrapping.hpp"

namespace bullwark {
namespace {

// These are the sizes at which the parts are baked.
Vec2 sizeOf(const Button& button) {
    return button.size == ButtonSize::Large ? Vec2{300, 60} : Vec2{200, 54};
}
Vec2 sizeOf(const Slider&) {
    return {780, 52};
}
Vec2 sizeOf(const Toggle&) {
    return {780, 52};
}
Vec2 sizeOf(const Cell&) {
    return {220, 30};
}
Vec2 sizeOf(const Card&) {
    return {256, 204};
}

Vec2 sizeOf(const KeyCap&) {
    return {72, 60};
}

Vec2 sizeOf(const Stop&) {
    return {76, 76};
}

std::string_view stateOf(const WidgetLook& look) {
    return look.focused ? "focus" : "normal";
}

void drawPart(Canvas& canvas, const Widget& widget, const Button& button, const WidgetLook& look) {
    const bool large = button.size == ButtonSize::Large;
    const Clip& plank = canvas.atlas().clip("button/{}/{}", large ? "large" : "small",
                                            look.pressed ? "pressed" : stateOf(look));
    const float scale = look.focused ? 1 + 0.1F * recoil(look.focusSeconds, 0.3F) : 1;
    canvas.add(Sprite{look.focused ? &plank.loopedAt(look.focusSeconds) : &plank.nth(look.grain), widget.at,
                      uniform(scale)});
    canvas.add(Text{.words = button.label,
                    .style = theme::display((large ? 29 : 25) + (look.focused ? 3 : 0),
                                            look.focused ? theme::kWhite : theme::kCream),
                    .at = widget.at + Vec2{0, look.pressed ? 1.0F : -2.0F},
                    .maxWidth = sizeOf(button).x - 56});
}

void drawRow(Canvas& canvas, const Widget& widget, std::string_view label, std::string_view value,
             const WidgetLook& look) {
    const Rect area = widget.area();
    canvas.add(canvas.atlas().still("well/wide/{}", stateOf(look)), widget.at);
    canvas.add(Text{label,
                    theme::display(26, look.focused ? theme::kGold : theme::kCream),
                    {area.left + 26, widget.at.y},
                    Align::Left});
    canvas.add(Text{value, theme::display(24), {area.right - 24, widget.at.y}, Align::Right});
}

void drawPart(Canvas& canvas, const Widget& widget, const Slider& slider, const WidgetLook& look) {
    drawRow(canvas, widget, slider.label, canvas.format(words::kPercent, *slider.percent), look);
    const Rect track = trackOf(widget);
    const float share = ramp(static_cast<float>(*slider.percent), static_cast<float>(slider.lowest), 100);
    canvas.add(canvas.atlas().still("slider/track"), track.centre());
    canvas.add(Sprite{.frame = &canvas.atlas().still("slider/fill"), .at = track.centre(), .filled = share});
    canvas.add(canvas.atlas().still("slider/knob"), {track.left + track.width() * share, widget.at.y});
}

void drawPart(Canvas& canvas, const Widget& widget, const Toggle& toggle, const WidgetLook& look) {
    drawRow(canvas, widget, toggle.label, *toggle.on ? words::kOn : words::kOff, look);
    canvas.add(canvas.atlas().still("toggle/{}", *toggle.on ? "on" : "off"),
               {trackOf(widget).right - 28, widget.at.y});
}

void drawPart(Canvas& canvas, const Widget& widget, const Cell& cell, const WidgetLook& look) {
    canvas.add(canvas.atlas().still("well/cell/{}", stateOf(look)), widget.at);
    canvas.add(Text{.words = cell.label(),
                    .style = theme::body(19, look.focused ? theme::kGold : theme::kCream),
                    .at = widget.at,
                    .maxWidth = sizeOf(cell).x - 24});
}

void drawPart(Canvas& canvas, const Widget& widget, const Card& card, const WidgetLook& look) {
    canvas.add(canvas.atlas().still("well/card/{}", stateOf(look)), widget.at);
    canvas.add(canvas.atlas().still("card/{}", card.picture), widget.at - Vec2{0, 26});
    canvas.add(Text{.words = shortened(canvas, card.title, theme::display(20), 236),
                    .style = theme::display(24, look.focused ? theme::kGold : theme::kCream),
                    .at = widget.at + Vec2{0, 59},
                    .maxWidth = 236});
    canvas.add(Text{card.best.empty() ? words::kNotPlayed : canvas.format(words::kBestRound, card.best),
                    theme::body(18, theme::kLilac), widget.at + Vec2{0, 84}});
}

void drawPart(Canvas& canvas, const Widget& widget, const KeyCap& key, const WidgetLook& look) {
    if (look.focused) canvas.add(canvas.atlas().clip("chart/focus").loopedAt(look.focusSeconds), widget.at);
    canvas.add(canvas.atlas().still("chart/stop/open"), widget.at);
    canvas.add(Text{.words = key.label,
                    .style = theme::display(28, look.focused ? theme::kGold : theme::kCream),
                    .at = widget.at,
                    .maxWidth = 44});
}

void drawPart(Canvas& canvas, const Widget& widget, const Stop& stop, const WidgetLook& look) {
    const Atlas& atlas = canvas.atlas();
    if (look.focused) canvas.add(atlas.clip("chart/focus").loopedAt(look.focusSeconds), widget.at);
    const std::string_view state = stop.medals[0] ? "won" : "open";
    canvas.add(atlas.still("chart/{}/{}", stop.boss ? "boss" : "stop", stop.open ? state : "locked"),
               widget.at);
    canvas.add(Text{canvas.format("{}", stop.number),
                    theme::display(27, stop.open ? theme::kCream : theme::kLilac), widget.at});
    if (!stop.open) return;
    for (std::size_t i = 0; i < stop.medals.size(); ++i) {
        canvas.add(atlas.still("chart/pip/{}", stop.medals.at(i) ? "earned" : "unearned"),
                   widget.at + Vec2{20 * (static_cast<float>(i) - 1), stop.boss ? 48.0F : 38.0F});
    }
}

}  // namespace

Rect Widget::area() const {
    return Rect::around(at, std::visit([](const auto& part) { return sizeOf(part); }, kind));
}

Rect trackOf(const Widget& slider) {
    return Rect::around(slider.at + Vec2{140, 0}, {264, slider.area().height()});
}

void draw(Canvas& canvas, const Widget& widget, const WidgetLook& look) {
    std::visit([&](const auto& part) { drawPart(canvas, widget, part, look); }, widget.kind);
}

void drawBoard(Canvas& canvas, std::string_view board, Vec2 at, std::string_view title) {
    const Sprite sprite{&canvas.atlas().still("board/{}", board), at};
    const Vec2 ribbon{at.x, sprite.box().top + 12};
    canvas.add(sprite);
    canvas.add(canvas.atlas().still("ribbon/small"), ribbon);
    canvas.add(Text{title, theme::display(40), ribbon});
}

void drawNote(Canvas& canvas, std::string_view words, Vec2 at, float opacity) {
    canvas.add(Sprite{.frame = &canvas.atlas().still("note"), .at = at, .opacity = opacity});
    canvas.add(Text{.words = words, .style = theme::body(22), .at = at, .maxWidth = 780, .opacity = opacity});
}

}  // namespace bullwark
