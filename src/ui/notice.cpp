#include "bullwark/ui/notice.hpp"

#include <utility>

#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/wrapping.hpp"

namespace bullwark {

void drawNotice(Canvas& canvas, std::string_view text, float y, float opacity) {
    if (opacity <= 0 || text.empty()) return;
    constexpr float kLineHeight = 26;
    constexpr float kPlaqueInnerHeight = 38;
    const Text lines{.words = text,
                     .style = theme::body(20),
                     .at = {kScreen.centre().x, y},
                     .maxWidth = 780,
                     .opacity = opacity};
    const float extraHeight = measureWrappedHeight(canvas, lines) - kLineHeight;
    const Frame& plaque =
        canvas.resized(canvas.atlas().still("note"), {1, 1 + extraHeight / kPlaqueInnerHeight});
    canvas.add(Sprite{.frame = &plaque, .at = lines.at + Vec2{0, extraHeight / 2}, .opacity = opacity});
    drawWrapped(canvas, lines);
}

void Notice::show(std::string text, float seconds) {
    text_ = std::move(text);
    remainingSeconds_ = seconds;
}

void Notice::draw(Canvas& canvas, float y) const {
    drawNotice(canvas, text_, y, ramp(remainingSeconds_, 0, 0.5F));
}

}  // namespace bullwark
