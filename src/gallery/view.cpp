#include "bullwark/gallery/view.hpp"

#include <cmath>
#include <string_view>

#include "bullwark/draw/easing.hpp"
#include "bullwark/gallery/rules.hpp"
#include "bullwark/mode/hud_parts.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::gallery {
namespace {

constexpr float kGhostOpacity = 0.6F;

/// Wisps of cloud or mist that cross the screen and come round again.
void drawDrifters(Canvas& canvas, std::string_view name, int looks, Range heights, float seconds) {
    constexpr float kMargin = 260;
    constexpr float kLap = kScreen.width() + 2 * kMargin;
    Random random(3);  // The same numbers in every frame.
    for (int i = 0; i < 3; ++i) {
        const float travelled = kLap * static_cast<float>(i) / 3 + seconds * random.in({7, 18});
        canvas.add(canvas.atlas().still("{}/{}", name, i % looks),
                   {kScreen.right + kMargin - std::fmod(travelled, kLap), random.in(heights)});
    }
}

void drawTarget(Canvas& canvas, const Target& target, float blend) {
    const Species& species = speciesOf(target.kind);
    const Vec2 at = lerp(target.before, target.at, blend);
    if (target.kind == Kind::Spider) canvas.add(canvas.atlas().still("haunt/thread"), at - Vec2{0, 36});
    canvas.add(
        Sprite{.frame = &canvas.atlas().clip("{}/{}", species.sheet, species.motion).nth(target.frame()),
               .at = at,
               .scale = uniform(target.scale),
               .opacity = target.kind == Kind::Ghost ? kGhostOpacity : 1});
}

void drawStreak(Canvas& canvas, const World& world) {
    const int multiplier = multiplierOf(world.streak);
    const int toward = multiplier == kMaxMultiplier ? kHitsPerMultiplier : world.streak % kHitsPerMultiplier;
    canvas.add(canvas.atlas().still("hud/streak"), {});
    canvas.add(Sprite{.frame = &canvas.atlas().still("hud/streak_bar"),
                      .filled = static_cast<float>(toward) / kHitsPerMultiplier});
    canvas.add(Text{canvas.format(words::kMultiplier, multiplier),
                    theme::display(34, multiplier > 1 ? theme::kGold : theme::kCream),
                    {964, 43}});
}

}  // namespace

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options) {
    const float seconds = Moment{world.tick, options.blend}.seconds();
    const bool night = world.cast == Cast::Haunt;
    const std::string_view scene = night ? "haunt" : "ravens";

    canvas.add(canvas.atlas().still("{}/backdrop", scene), {});
    if (night) {
        drawMotes(canvas, seconds);
        drawDrifters(canvas, "haunt/mist", 2, {570, 650}, seconds);
    } else {
        drawDrifters(canvas, "ravens/cloud", 3, {90, 330}, seconds);
    }
    draw(canvas, world.particles, Layer::Ground, options);
    for (const Target& target : world.targets) drawTarget(canvas, target, options.blend);
    drawForeground(canvas, scene, seconds);
    draw(canvas, world.particles, Layer::Air, options);
}

void drawHud(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    canvas.add(canvas.atlas().still("hud/score"), {});
    drawTally(canvas, {108, 280}, 45, words::kScore, world.score, now.secondsSince(world.scoredTick));
    drawStreak(canvas, world);
    if (world.cast == Cast::Haunt) {
        canvas.add(canvas.atlas().still("hud/clock"), {640, 42});
        drawCountdown(canvas, {640, 41}, kHauntSteps - world.playedSteps);
    }
    if (world.outcome != Outcome::Playing) return;
    const Clip& crosshair = canvas.atlas().clip("crosshair");
    const float kicked = now.secondsSince(world.shotTick) / 0.16F;
    canvas.add(kicked < 1 ? crosshair.atShare(0.2F + 0.8F * kicked) : crosshair.nth(0),
               lerp(world.crosshairBefore, world.crosshair, options.blend));
}

}  // namespace bullwark::gallery
