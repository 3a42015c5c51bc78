#include "bullwark/ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "bullwark/draw/easing.hpp"

namespace bullwark {
namespace {

constexpr float kKnobRadius = 24;

void set(const Slider& slider, float percent, Cues& cues) {
    const auto steps = static_cast<int>(std::lround(percent / Slider::kStep));
    const int wanted = std::clamp(steps * Slider::kStep, slider.lowest, 100);
    if (std::exchange(*slider.percent, wanted) != wanted) cues.push_back({"toggle"});
}

void press(const Button& button, Cues& cues) {
    cues.push_back({button.sound});
    button.press();
}

void press(const Slider&, Cues&) {}

void press(const Toggle& toggle, Cues& cues) {
    cues.push_back({"toggle"});
    *toggle.on = !*toggle.on;
}

void press(const Stop& stop, Cues& cues) {
    cues.push_back({stop.open ? "confirm" : "deny"});
    if (stop.open) stop.press();
}

void press(const auto& part, Cues& cues) {
    cues.push_back({"confirm"});
    part.press();
}

/// How far the focus would travel to `to`. What lies behind is reached by going round, so it counts as far.
std::optional<float> effortOf(Vec2 from, Vec2 to, Vec2 way) {
    constexpr float kGoingRound = 10'000;
    const float ahead = dot(to - from, way);
    const float aside = std::abs(dot(to - from, perpendicular(way)));
    const bool leavesItsRow = way.x != 0 && aside > 1;
    if (std::abs(ahead) < 1 || leavesItsRow) return std::nullopt;
    return (ahead > 0 ? ahead : kGoingRound + ahead) + aside / 100;
}

}  // namespace

void Menu::addColumn(Vec2 top, float spacing, std::vector<Button> buttons) {
    for (Button& button : buttons) {
        add(top, std::move(button));
        top.y += spacing;
    }
}

void Menu::update(const Commands& commands, Cues& cues) {
    focusSeconds_ += commands.seconds;
    if (commands.confirm) {
        activate(cues);
    } else if (commands.nudge != Vec2{} && !pressed_) {
        nudge(commands.nudge, cues);
    } else {
        followPointer(commands.pointer, cues);
    }
}

void Menu::followPointer(const Pointer& pointer, Cues& cues) {
    const auto under = indexAt(pointer.at);
    if (under && (pointer.pressed || (pointer.moved && !pointer.held && !pressed_))) focus(*under, cues);

    const auto* slider = std::get_if<Slider>(&focused().kind);
    const Rect track = trackOf(focused());
    if (pointer.pressed) {
        const bool missesTrack =
            slider != nullptr && distance(track.clamp(pointer.at), pointer.at) > kKnobRadius;
        pressed_ = under && !missesTrack;
    }
    if (!pressed_) return;
    if (slider != nullptr) {
        set(*slider,
            std::lerp(static_cast<float>(slider->lowest), 100.0F,
                      ramp(pointer.at.x, track.left, track.right)),
            cues);
    }
    if (pointer.held) return;
    pressed_ = false;
    if (under == focus_) activate(cues);  // Letting go elsewhere takes a press back.
}

void Menu::nudge(Vec2 way, Cues& cues) {
    if (const auto* slider = std::get_if<Slider>(&focused().kind); slider != nullptr && way.x != 0) {
        set(*slider, static_cast<float>(*slider->percent) + way.x * Slider::kStep, cues);
        return;
    }
    if (const auto* toggle = std::get_if<Toggle>(&focused().kind); toggle != nullptr && way.x != 0) {
        if (*toggle->on != (way.x > 0)) activate(cues);
        return;
    }
    if (inOrder_) {
        focus((focus_ + (way.x > 0 || way.y < 0 ? 1 : widgets_.size() - 1)) % widgets_.size(), cues);
        return;
    }
    std::size_t best = focus_;
    float least = kFar;
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
        const float effort = effortOf(focused().at, widgets_[i].at, way).value_or(kFar);
        if (effort >= least) continue;
        best = i;
        least = effort;
    }
    focus(best, cues);
}

void Menu::activate(Cues& cues) {
    pressed_ = false;
    std::visit([&](const auto& part) { press(part, cues); }, focused().kind);
}

void Menu::focus(std::size_t index, Cues& cues) {
    if (index == focus_) return;
    focus_ = index;
    focusSeconds_ = 0;
    cues.push_back({"move", panAt(focused().at)});
}

bool Menu::isRow() const {
    if (inOrder_) return true;
    return widgets_.size() > 1 &&
           std::ranges::all_of(widgets_, [&](const Widget& w) { return w.at.y == focused().at.y; });
}

std::optional<std::size_t> Menu::indexAt(Vec2 point) const {
    const auto found =
        std::ranges::find_if(widgets_, [&](const Widget& w) { return w.area().contains(point); });
    if (found == widgets_.end()) return std::nullopt;
    return static_cast<std::size_t>(found - widgets_.begin());
}

void Menu::draw(Canvas& canvas) const {
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
        if (i != focus_) bullwark::draw(canvas, widgets_[i], {.grain = static_cast<int>(i)});
    }
    // Last, since its leaves and glow reach over its neighbours.
    bullwark::draw(canvas, focused(), {.focused = true, .pressed = pressed_, .focusSeconds = focusSeconds_});
}

}  // namespace bullwark
