#include "bullwark/mode/hud_parts.hpp"

#include "bullwark/core/step_clock.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/cues.hpp"
#include "bullwark/mode/theme.hpp"

namespace bullwark {

float popAfter(float secondsSinceChange) {
    return 1 + 0.5F * (1 - easeOut(ramp(secondsSinceChange, 0, 0.35F)));
}

void drawTally(Canvas& canvas, Range span, float y, std::string_view label, int number,
               float secondsSinceChange) {
    canvas.add(Text{label, theme::display(23), {span.low, y}, Align::Left});
    canvas.add(Text{.words = canvas.format("{}", number),
                    .style = theme::display(34, theme::kLime),
                    .at = {span.high, y},
                    .align = Align::Right,
                    .maxWidth = span.high - span.low - 70,
                    .scale = popAfter(secondsSinceChange)});
}

std::string_view clockFace(Canvas& canvas, int steps) {
    const int seconds = steps / kStepsPerSecond;
    return canvas.format("{}:{:02}", seconds / 60, seconds % 60);
}

void drawCountdown(Canvas& canvas, Vec2 at, int stepsLeft) {
    const TextStyle style = theme::display(32, stepsLeft <= kCountdownSteps ? theme::kRose : theme::kCream);
    const int tenths = tenthsIn(stepsLeft);
    // The two halves are set from the point outward, so that the figure does not jiggle as it runs.
    const Vec2 point = at + Vec2{3, 0};
    canvas.add(Text{canvas.format("{}", tenths / 10), style, point, Align::Right});
    canvas.add(Text{canvas.format(".{}", tenths % 10), style, point + Vec2{2, 0}, Align::Left});
}

}  // namespace bullwark
