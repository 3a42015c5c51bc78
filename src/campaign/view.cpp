#include "bullwark/campaign/view.hpp"

#include "bullwark/campaign/brood.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/flock_view.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/mode/theme.hpp"

namespace bullwark::campaign {

namespace {

void drawMist(Canvas& canvas, const Level& level, float seconds) {
    Random random;  // The same numbers in every frame.
    for (int i = static_cast<int>(level.walkable.area() / 220'000); i > 0; --i) {
        const Vec2 home = random.pointIn(level.walkable);
        canvas.add(canvas.atlas().still("marsh/mist"),
                   {std::fmod(home.x + seconds * random.in({8, 20}), level.size.x + 440) - 220, home.y});
    }
}

void drawOverFlock(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    for (const Larva& larva : world.larvae) {
        const Vec2 at = now.placeOf(larva.body);
        if (isFollowing(world, larva))
            canvas.add(atlas.clip("marker/call").loopedAt(now.seconds()), at - Vec2{0, 86});
        if (larva.helmeted || world.tick < larva.safeUntilTick)
            canvas.add(atlas.still("fx/shield"), at - Vec2{0, 32});
    }
    for (const Egg& egg : world.eggs) {
        constexpr int kShiverSteps = 20 * kStepsPerSecond;
        if (egg.chilledSteps > kShiverSteps)
            canvas.add(atlas.clip("marker/threat").loopedAt(now.seconds()), now.placeOf(egg.body));
    }
}

}  // namespace

FieldView viewOf(const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    const Vec2 shake =
        options.shakeAndFlashes ? shakeAfter(now.secondsSince(world.shakeTick) + 0.1F) : Vec2{};
    FieldView view = world.viewFrom(lerp(world.cameraBefore, world.camera, options.blend) + shake);
    // Or still things would shift against each other.
    view.offset = {std::round(view.offset.x), std::round(view.offset.y)};
    return view;
}

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    const Level& level = *world.level;
    const FieldView view = viewOf(world, options);
    const Vec2 low = view.toScreen({});
    const Vec2 high = view.toScreen(level.size);
    if (low.x > 0 || low.y > 0 || high.x < kScreen.right || high.y < kScreen.bottom)
        canvas.add(Fill{kScreen, theme::kInk});  // A shake has uncovered the edge.
    canvas.setView(view);

    drawGround(canvas, world, now);
    draw(canvas, world.particles, Layer::Ground, options);
    drawShadowsAndTells(canvas, world, now);
    herd::drawHatchRings(canvas, world, now);

    level.art->stand(canvas);
    standScenery(canvas, world, now);
    standBulls(canvas, world, now);
    standFoes(canvas, world, now);
    herd::standFlock(canvas, world, now);
    draw(canvas, world.particles, Layer::Standing, options);
    canvas.drawStanding();

    drawOverFoes(canvas, world, now);
    drawOverFlock(canvas, world, now);
    if (level.region == Region::Marsh) drawMist(canvas, level, now.seconds());
    level.art->drawForeground(canvas);
    if (level.dark) drawDarkness(canvas, world, now, view);
    drawFireflies(canvas, world, now);
    draw(canvas, world.particles, Layer::Air, options);
    drawOverBulls(canvas, world, now);
    canvas.setLayer();
    drawMotes(canvas, now.seconds());
}

void drawDebug(Canvas& canvas, const World& world) {
    const Level& level = *world.level;
    canvas.setView(world.viewFrom(world.camera));
    const auto outline = [&](const physics::Wall& line, Colour colour) {
        const Vec2 aside = perpendicular(direction(line.to - line.from)) * line.radius;
        canvas.add(Line{line.from + aside, line.to + aside, colour});
        canvas.add(Line{line.from - aside, line.to - aside, colour});
        for (const Vec2 end : {line.from, line.to}) canvas.add(Ring{{end, line.radius}, colour});
    };
    for (const physics::Wall& wall : level.walls) outline(wall, theme::kRose);
    for (const Stream& stream : level.streams) outline(stream.bed, theme::kLilac);
    for (const Gate& gate : level.gates) {
        for (const physics::Wall& bar : gate.bars) outline(bar, theme::kGold);
    }
    for (const Vec2 haven : level.havens) canvas.add(Ring{{haven, kHavenRadius}, theme::kLime});
    canvas.setLayer();
}

}  // namespace bullwark::campaign
