#include "bullwark/ui/debug_view.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>
#include <variant>

#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark {
namespace {

float meanMilliseconds(Duration total, int count) {
    return secondsIn(total) * 1000 / static_cast<float>(std::max(count, 1));
}

/// Each returns the top of what it drew.
Vec2 outline(Canvas& canvas, Circle circle, FieldView view) {
    const Circle shown{view.toScreen(circle.centre), circle.radius * view.scale};
    if (shown.radius < 4) {  // One of a crowd. Thousands of rings would take many frames to draw.
        canvas.add(Fill{Rect::around(shown.centre, {2, 2}), theme::kInk});
        return shown.centre;
    }
    canvas.add(Ring{shown, theme::kMint});
    canvas.add(Ring{{shown.centre, 2}, theme::kWhite});
    return shown.centre - Vec2{0, shown.radius};
}

Vec2 outline(Canvas& canvas, const Rect& box, FieldView view) {
    const std::array<Vec2, 4> corners{
        {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        canvas.add(Line{view.toScreen(corners.at(i)), view.toScreen(corners.at((i + 1) % corners.size())),
                        theme::kMint});
    }
    return view.toScreen({box.centre().x, box.top});
}

}  // namespace

void DebugView::noteFrame(Duration frame, Duration stepping, int steps) {
    running_ = {running_.frameTime + frame, running_.stepTime + stepping, running_.frames + 1,
                running_.steps + steps};
    if (secondsIn(running_.frameTime) >= 0.5F) last_ = std::exchange(running_, {});
}

void DebugView::draw(Canvas& canvas, const Round& round) const {
    if (!shown_) return;
    std::map<std::string_view, int> counts;
    const State state = round.mode().state();
    for (const Hitbox& hitbox : state.objects) {
        ++counts[hitbox.kind];
        const Vec2 top =
            std::visit([&](const auto& shape) { return outline(canvas, shape, state.view); }, hitbox.shape);
        if (hitbox.lives)
            canvas.add(Text{canvas.format("{}", *hitbox.lives), theme::display(24, theme::kWhite),
                            top + Vec2{0, 16}});
    }
    round.mode().drawDebug(canvas);

    Vec2 at{20, 176};
    const auto print = [&](std::string_view line) {
        canvas.add(Text{line, theme::body(18, theme::kMint), at, Align::Left});
        at.y += 22;
    };
    print(canvas.format(words::kDebugRound, round.seed(), round.mode().tick()));
    print(canvas.format(words::kDebugTimes, meanMilliseconds(last_.stepTime, last_.steps),
                        meanMilliseconds(last_.frameTime, last_.frames)));
    for (const auto& [kind, count] : counts) print(canvas.format("{} {}", kind, count));
}

}  // namespace bullwark
