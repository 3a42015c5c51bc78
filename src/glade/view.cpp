#include "bullwark/glade/view.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "bullwark/draw/easing.hpp"
#include "bullwark/glade/rules.hpp"
#include "bullwark/mode/hud_parts.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::glade {
namespace {

constexpr int kMaxMothsDrawn = 120;

const Frame& frameOf(const Atlas& atlas, const World& world, const Moment& now) {
    const Owlbear& owlbear = world.owlbear;
    const char facing = std::string_view("eswn").at(std::to_underlying(owlbear.facing));
    if (owlbear.at != owlbear.before) {
        const float cycles = std::lerp(owlbear.cyclesBefore, owlbear.cycles, now.blend);
        return atlas.clip("owlbear/walk/{}", facing).atShare(cycles - std::floor(cycles));
    }
    const Clip& munch = atlas.clip("owlbear/munch");
    const float sinceMeal = now.secondsSince(owlbear.ateTick);
    if (sinceMeal < 2 * munch.seconds) return munch.loopedAt(sinceMeal);
    return (world.isOver() ? atlas.clip("owlbear/cheer") : atlas.clip("owlbear/idle/{}", facing))
        .loopedAt(now.seconds());
}

void standOwlbear(Canvas& canvas, const World& world, const Moment& now) {
    const float sinceMeal = now.secondsSince(world.owlbear.ateTick);
    const float size = sizeAfter(static_cast<float>(world.eaten) - ramp(sinceMeal, 0.3F, 0));
    const Vec2 at = now.placeOf(world.owlbear);
    canvas.add(Sprite{&canvas.atlas().still("shadow/large"), at, uniform(1.4F * size)});
    canvas.stand(
        {{&frameOf(canvas.atlas(), world, now), at, squash(0.2F * recoil(sinceMeal, 0.5F)) * size}, at.y});
}

void standScenery(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    for (const Plant& plant : world.plants) {
        const Clip& rustle = atlas.clip("glade/plant/{}", plant.look);
        const float since = now.secondsSince(plant.rustledTick);
        canvas.add(atlas.still("shadow/medium"), plant.at);
        canvas.stand({.sprite = {since < rustle.seconds ? &rustle.onceAt(since) : &rustle.nth(0), plant.at},
                      .depth = plant.at.y,
                      .revealsAbove = 0.3F});
    }
    for (const Mushroom& mushroom : world.mushrooms) {
        const float age = now.secondsSince(mushroom.bornTick);
        canvas.add(atlas.still("shadow/small"), mushroom.at);
        canvas.stand({.sprite = {&atlas.clip("glade/mushroom").loopedAt(age), mushroom.at,
                                 uniform(overshoot(ramp(age, 0, 0.35F)))},
                      .depth = mushroom.at.y,
                      .mustBeSeen = true});
    }
}

void drawGate(Canvas& canvas, const Gate& gate, float seconds) {
    const Vec2 plaque = gate.at - Vec2{0, 150};
    const bool hasBest = !gate.leadsTo.best.empty();
    canvas.add(canvas.atlas().clip("glade/gate/{}", gate.leadsTo.mode).loopedAt(seconds), gate.at);
    canvas.add(Text{.words = gate.leadsTo.title,
                    .style = theme::display(20),
                    .at = plaque - Vec2{0, hasBest ? 10.0F : 0},
                    .maxWidth = 124});
    canvas.add(Text{.words = gate.leadsTo.best,
                    .style = theme::display(18, theme::kGold),
                    .at = plaque + Vec2{0, 11},
                    .maxWidth = 124});
}

/// Each keeps to its own patch of air, but for a few that flutter after the owlbear.
void drawMoths(Canvas& canvas, const World& world, const Moment& now) {
    Random random(1);  // The same numbers in every frame.
    const Vec2 owlbear = now.placeOf(world.owlbear) - Vec2{0, 150};
    for (int i = 0; i < std::min(world.moths, kMaxMothsDrawn); ++i) {
        const Vec2 patch = random.pointIn({90, 190, 1190, 620});
        const float time = now.seconds() + random.in({0, 60});
        const Vec2 loop{90 * wave(time, random.in({6, 12})),
                        44 * wave(time, random.in({3, 7})) + 4 * wave(time, 0.7F)};
        canvas.add(canvas.atlas().clip("glade/moth/{}", i % 3).loopedAt(time),
                   (i % 25 == 0 ? owlbear : patch) + loop);
    }
}

}  // namespace

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Atlas& atlas = canvas.atlas();
    const Moment now{world.tick, options.blend};

    canvas.add(atlas.still("glade/backdrop"), {});
    for (const Gate& gate : world.gates) drawGate(canvas, gate, now.seconds());
    draw(canvas, world.particles, Layer::Ground, options);
    if (const auto& target = world.owlbear.target)
        canvas.add(atlas.clip("marker/target").loopedAt(now.seconds()), *target);
    standScenery(canvas, world, now);
    standOwlbear(canvas, world, now);
    canvas.drawStanding();
    drawMoths(canvas, world, now);
    draw(canvas, world.particles, Layer::Air, options);

    const float parted = world.leavesParted;
    const float aside = 200 * parted * parted * (3 - 2 * parted);
    canvas.add(atlas.clip("glade/leaves/left").loopedAt(now.seconds()), {-aside, 0});
    canvas.add(atlas.clip("glade/leaves/right").loopedAt(now.seconds()), {aside, 0});
}

void drawHud(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    canvas.add(canvas.atlas().still("glade/hud"), {});
    drawTally(canvas, {108, 280}, 660, words::kStillToEat, kFeast - world.eaten,
              now.secondsSince(world.owlbear.ateTick));
}

}  // namespace bullwark::glade
