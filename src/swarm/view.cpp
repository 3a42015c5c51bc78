#include "bullwark/swarm/view.hpp"

#include <algorithm>
#include <array>

#include "bullwark/campaign/view.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/hud_parts.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::swarm {

namespace {

/// More than so many would only hide each other.
constexpr int kMostDrawn = 16'000;

// The ground and the crowd are baked for the screen, and are drawn in its units.

void drawSand(Canvas& canvas, const World& world, const Moment& now, FieldView view) {
    const Atlas& atlas = canvas.atlas();
    canvas.add(atlas.still("beach/backdrop"), {});
    canvas.add(atlas.clip("beach/surf").loopedAt(now.seconds()), {});
    const Frame& groove = atlas.still("beach/furrow");
    for (std::size_t cell = 0; cell < world.furrows.size(); ++cell) {
        const float left = secondsIn(kFurrowSteps) - now.secondsSince(world.furrows[cell].tick);
        if (left > 0)
            canvas.add(Sprite{
                .frame = &groove, .at = view.toScreen(centreOf(cell)), .opacity = 0.5F * ramp(left, 0, 2)});
    }
    for (const Pit& pit : world.pits) {
        canvas.add(
            pit.plugged ? atlas.still("beach/pit/plugged") : atlas.clip("beach/pit").loopedAt(now.seconds()),
            view.toScreen(pit.at));
        if (pit.plugged)
            canvas.add(
                atlas.clip("marker/hatch").atShare(now.secondsSince(pit.pluggedTick) / secondsIn(kPlugSteps)),
                view.toScreen(pit.at));
    }
}

void drawCrowd(Canvas& canvas, const World& world, const Moment& now, FieldView view) {
    const std::array looks{&canvas.atlas().clip("beach/hatchling/0"),
                           &canvas.atlas().clip("beach/hatchling/1"),
                           &canvas.atlas().clip("beach/hatchling/2")};
    const int oneIn = (world.count + kMostDrawn - 1) / kMostDrawn;
    for (const Hatchling& hatchling : world.crowd) {
        if (hatchling.id % oneIn != 0) continue;
        const Vec2 at = now.placeOf(hatchling);
        const int number = Random(static_cast<Seed>(hatchling.id)).below(1024);
        canvas.add(looks.at(static_cast<std::size_t>(number) % looks.size())
                       ->nth(number + static_cast<int>((at.x + at.y) / 4)),
                   view.toScreen(at));
    }
}

}  // namespace

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    const FieldView view = campaign::viewOf(world, options);
    drawSand(canvas, world, now, view);
    canvas.setView(view);
    draw(canvas, world.particles, Layer::Ground, options);
    campaign::drawShadowsAndTells(canvas, world, now);
    canvas.setLayer();
    drawCrowd(canvas, world, now, view);

    canvas.setView(view);
    campaign::standScenery(canvas, world, now);
    campaign::standBulls(canvas, world, now);
    campaign::standFoes(canvas, world, now);
    canvas.drawStanding();
    campaign::drawOverFoes(canvas, world, now);
    draw(canvas, world.particles, Layer::Air, options);
    campaign::drawOverBulls(canvas, world, now);
    canvas.setLayer();
    drawForeground(canvas, "beach", now.seconds());
}

void drawHud(Canvas& canvas, const World& world, const ViewOptions&) {
    const Atlas& atlas = canvas.atlas();
    canvas.add(atlas.still("hud/saved"), {});
    canvas.add(Sprite{.frame = &atlas.still("hud/bar"),
                      .filled = ramp(static_cast<float>(world.percentOf(world.saved)), 0, kGoalPercent)});
    canvas.add(Text{words::kSaved, theme::display(23), {108, 32}, Align::Left});
    canvas.add(Text{canvas.format(words::kShareOfGoal, world.percentOf(world.saved), kGoalPercent),
                    theme::display(25, theme::kLime),
                    {318, 32},
                    Align::Right});

    const int lost = world.percentOf(world.lost);
    canvas.add(atlas.still("hud/plank"), {1080, 40});
    canvas.add(Text{words::kLost, theme::display(23), {995, 40}, Align::Left});
    canvas.add(Text{canvas.format(words::kPercent, lost),
                    theme::display(28, lost > 100 - kGoalPercent ? theme::kRose : theme::kCream),
                    {1165, 40},
                    Align::Right});
    canvas.add(atlas.still("hud/clock"), {640, 42});
    drawCountdown(canvas, {640, 41}, std::max(0, kTideSteps - world.playedSteps));
}

}  // namespace bullwark::swarm
