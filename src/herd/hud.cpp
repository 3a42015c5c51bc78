#include "bullwark/herd/hud.hpp"

#include <algorithm>

#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/cast_view.hpp"
#include "bullwark/mode/hud_parts.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::herd {
namespace {

void drawLaneWarnings(Canvas& canvas, const World& world, const Moment& now) {
    const float edge = world.tuning.field.x;
    for (const Enemy& enemy : world.enemies) {
        if (enemy.warnedTick == kLongAgo) continue;
        const float age = now.secondsSince(enemy.warnedTick);
        const Vec2 at = now.placeOf(enemy.body);
        // It gives way as the enemy itself comes into view.
        const float opacity = ramp(age, 0, 0.15F) * ramp(at.x, edge, edge + enemy.body.radius);
        const Vec2 badge{edge - 38 + 50 * (1 - overshoot(ramp(age, 0, 0.3F))), std::min(at.y - 20, 680.0F)};
        canvas.add(Sprite{
            .frame = &canvas.atlas().clip("marker/lane").loopedAt(age), .at = badge, .opacity = opacity});
        canvas.add(Sprite{.frame = &canvas.atlas().still("marker/{}", nameOf(enemy.family)),
                          .at = badge,
                          .opacity = opacity});
    }
}

}  // namespace

void drawHud(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    drawLaneWarnings(canvas, world, now);
    drawSaved(canvas, world, now);
    drawLost(canvas, world, now);
}

void drawSaved(Canvas& canvas, const Pasture& pasture, const Moment& now) {
    const float sinceRescue = now.secondsSince(pasture.lastRescue.tick);
    const float shown = static_cast<float>(pasture.saved) - (1 - easeOut(ramp(sinceRescue, 0, 0.4F)));
    canvas.add(canvas.atlas().still("hud/saved"), {});
    canvas.add(Sprite{.frame = &canvas.atlas().still("hud/bar"),
                      .filled = std::min(1.0F, shown / static_cast<float>(pasture.tuning.quota))});
    canvas.add(Text{words::kSaved, theme::display(23), {108, 32}, Align::Left});

    const Text quota{canvas.format("/{}", pasture.tuning.quota), theme::display(23), {318, 33}, Align::Right};
    canvas.add(quota);
    canvas.add(Text{.words = canvas.format("{}", pasture.saved),
                    .style = theme::display(30, theme::kLime),
                    .at = {quota.at.x - canvas.widthOf(quota.words, quota.style) - 3, 31},
                    .align = Align::Right,
                    .scale = popAfter(sinceRescue)});
}

void drawLost(Canvas& canvas, const Pasture& pasture, const Moment& now) {
    const int allowed = pasture.tuning.lossesAllowed;
    drawLives(canvas, {words::kLost, "egg", allowed, allowed - pasture.lost},
              canvas.format("{}/{}", pasture.lost, allowed), now.secondsSince(pasture.lostTick));
}

void drawLives(Canvas& canvas, const Lives& lives, std::string_view figure, float secondsSinceLoss) {
    const float scale = popAfter(secondsSinceLoss);
    canvas.add(canvas.atlas().still("hud/lost"), {});
    canvas.add(Text{.words = lives.label, .style = theme::display(20), .at = {960, 30}, .maxWidth = 62});
    canvas.add(Text{.words = figure,
                    .style = theme::display(23, lives.left < 0 ? theme::kRose : theme::kCream),
                    .at = {960, 54},
                    .scale = scale});
    const int broken = lives.all - lives.left;
    const float spacing = 136 / static_cast<float>(std::max(lives.all - 1, 4));
    for (int i = 0; i < lives.all; ++i) {
        canvas.add(Sprite{&canvas.atlas().still("hud/{}{}", lives.icon, i < broken ? "_broken" : ""),
                          {1018 + spacing * static_cast<float>(i), 43},
                          uniform(i == broken - 1 ? scale : 1)});
    }
}

}  // namespace bullwark::herd
