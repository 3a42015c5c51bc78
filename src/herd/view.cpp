#include "bullwark/herd/view.hpp"

#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/cast_view.hpp"
#include "bullwark/herd/flock_view.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/mode/theme.hpp"

namespace bullwark::herd {
namespace {

void layGround(Canvas& canvas, const World& world) {
    canvas.lay(canvas.atlas().still("forest/backdrop"), {});
    for (const Obstacle& obstacle : world.obstacles) {
        canvas.lay(canvas.atlas().still("obstacle/{}/pool", obstacle.look), obstacle.body.at);
    }
}

}  // namespace

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Atlas& atlas = canvas.atlas();
    const Moment now{world.tick, options.blend};

    const Vec2 shake = options.shakeAndFlashes ? shakeAfter(now.secondsSince(world.lostTick)) : Vec2{};
    layGround(canvas, world);
    if (shake != Vec2{}) canvas.drawGround();  // Fills the edge that a shake uncovers.
    canvas.setLayer(shake);
    canvas.drawGround();

    draw(canvas, world.particles, Layer::Ground, options);
    drawShadows(canvas, world, now);
    if (options.attended) {
        drawHatchRings(canvas, world, now);
        if (const auto& target = world.player.target) {
            canvas.add(atlas.clip("marker/target").loopedAt(now.seconds()), *target);
        }
    }

    for (const Frame& piece : atlas.clip("forest/hedge").frames)
        canvas.stand({{&piece}, world.tuning.forestEdge + 2});
    standCast(canvas, world, now);
    draw(canvas, world.particles, Layer::Standing, options);
    canvas.drawStanding();

    draw(canvas, world.particles, Layer::Air, options);
    drawForeground(canvas, "forest", now.seconds());
    drawMotes(canvas, now.seconds());
    canvas.setLayer();
}

void drawDebug(Canvas& canvas, const World& world) {
    const Tuning& tuning = world.tuning;
    canvas.add(Line{{0, tuning.forestEdge}, {tuning.field.x, tuning.forestEdge}, theme::kLime});
    if (const auto& target = world.player.target)
        canvas.add(Line{world.player.body.at, *target, theme::kWhite});
    for (const Egg& egg : world.eggs) {
        canvas.add(Text{canvas.format("{:.1f}", secondsIn(egg.stepsLeft)), theme::display(24, theme::kWhite),
                        egg.body.at - Vec2{0, 100}});
    }
}

}  // namespace bullwark::herd
