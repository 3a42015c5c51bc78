#include "bullwark/burrow/view.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "bullwark/burrow/things.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/hud_parts.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::burrow {

namespace {

/// Something that has been struck flies up, and falls off the screen.
Vec2 tossed(float seconds, float way) {
    return {way * 200 * seconds, (1400 * seconds - 560) * seconds};
}

void drawDoors(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    for (std::size_t i = 0; i < world.room().doors.size(); ++i) {
        const Door& door = world.room().doors[i];
        const Vec2 foot = kView.toScreen(footOf(door.box));
        const bool opens = world.phase == Phase::Entering && world.door == i;
        canvas.add(atlas.clip("burrow/door")
                       .atShare(opens ? now.secondsSince(world.phaseTick) / secondsIn(kOpeningSteps) : 0),
                   foot);
        if (!world.isOpen(door)) {
            // A faint egg shows what the door is waiting for.
            canvas.add(Sprite{.frame = &atlas.still("burrow/carried"),
                              .at = foot - Vec2{0, 56},
                              .opacity = 0.7F + 0.25F * wave(now.seconds(), 1.6F)});
        } else if (door.locked || door.room != world.roomIndex) {
            canvas.add(atlas.clip("fx/firefly").loopedAt(now.seconds()),
                       foot + Vec2{30 * wave(now.seconds(), 2.1F), 8 * wave(now.seconds(), 1.3F) - 150});
        }
    }
}

void drawDraught(Canvas& canvas, const Rect& box, float seconds) {
    Random random;  // The same numbers in every frame.
    for (int i = static_cast<int>(box.area() / 2600); i > 0; --i) {
        const float life = seconds * 1.4F + random.in({0, 1});
        const float share = life - std::floor(life);
        const Vec2 from =
            random.pointIn({box.left + 8, std::min(box.top + 110, box.bottom), box.right - 8, box.bottom});
        canvas.add(canvas.atlas().clip("burrow/draught").atShare(share),
                   kView.toScreen(from - Vec2{0, 130 * share}));
    }
}

void drawSpider(Canvas& canvas, const Thing& thing, Vec2 centre, float seconds) {
    const float top = kView.toScreen({0, thing.home.centre().y - kTile / 2}).y;
    canvas.add(Fill{{centre.x - 1, top, centre.x + 1, centre.y - 16}, {0xd8, 0xd0, 0xf0, 0xb0}});
    canvas.add(canvas.atlas().clip("burrow/spider").loopedAt(seconds), centre);
}

void drawThing(Canvas& canvas, const World& world, std::size_t index, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    const Thing& thing = world.room().things[index];
    const bool there = isThere(world, index);
    const float since = now.secondsSince(world.touchedTicks[index]);
    const float steps = (now.secondsSince(world.roomTick) - (there ? 0 : since)) * kStepsPerSecond;
    const Rect box = boxOf(thing, steps);
    const Vec2 foot = kView.toScreen(footOf(box));
    const Vec2 centre = kView.toScreen(box.centre());
    const Vec2 top = kView.toScreen({box.centre().x, box.top});
    const Vec2 flight = tossed(since, box.centre().x < world.calf.at.x ? -0.2F : 0.2F);

    switch (thing.kind) {
        case Kind::Egg:
            canvas.add(atlas.clip("burrow/{}", there ? "egg" : "nest").loopedAt(now.seconds()), foot);
            break;
        case Kind::Spring: canvas.add(atlas.clip("burrow/spring").onceAt(since), foot); break;
        case Kind::Lift: canvas.add(atlas.clip("burrow/lift").loopedAt(now.seconds()), top); break;
        case Kind::Draught: drawDraught(canvas, box, now.seconds()); break;
        case Kind::Crate:
            if (there) canvas.add(atlas.still("burrow/crate"), foot);
            break;
        case Kind::Crumble: {
            const float grown = ramp(since, secondsIn(kRegrowSteps) - 0.25F, secondsIn(kRegrowSteps));
            const float cracked = since / secondsIn(kCrumbleSteps);
            canvas.add(Sprite{.frame = &atlas.clip("burrow/crumble").atShare(cracked < 1 ? cracked : 0),
                              .at = top,
                              .opacity = cracked < 1 ? 1 : grown});
            break;
        }
        case Kind::Toad: {
            const bool east = boxOf(thing, steps + 0.5F).left > box.left;
            const float walked = east ? box.left : -box.left;
            canvas.add(there
                           ? atlas.clip("burrow/toad/{}", east ? "e" : "w").afterWalking(walked * kView.scale)
                           : atlas.clip("burrow/toad/struck").loopedAt(since),
                       there ? foot : centre + flight);
            break;
        }
        case Kind::Spider:
            if (there) drawSpider(canvas, thing, centre, now.seconds());
            if (!there) canvas.add(atlas.still("burrow/spider"), centre + flight);
    }
}

const Frame& frameOf(const Atlas& atlas, const World& world, const Moment& now) {
    const Calf& calf = world.calf;
    const auto clip = [&](std::string_view pose) {
        return &atlas.clip("calf/{}/{}", pose, calf.facing > 0 ? "e" : "w");
    };
    if (world.phase == Phase::Hurt) return atlas.clip("calf/hurt").loopedAt(now.seconds());
    if (world.phase == Phase::Entering) return atlas.clip("calf/enter").loopedAt(now.seconds());
    if (world.tick - calf.buttTick < kButtSteps)
        return clip("butt")->onceAt(now.secondsSince(calf.buttTick) + 0.03F);
    if (calf.fallSpeed < 0) return clip("jump")->atShare(ramp(calf.fallSpeed, -kJumpSpeed, 0));
    if (calf.fallSpeed > 0) return clip("fall")->atShare(ramp(calf.fallSpeed, 0, kJumpSpeed));
    return calf.running ? clip("run")->afterWalking(calf.walked * kView.scale)
                        : clip("idle")->loopedAt(now.seconds());
}

void drawCalf(Canvas& canvas, const World& world, const Moment& now) {
    const Calf& calf = world.calf;
    const float inPhase = now.secondsSince(world.phaseTick);
    Sprite sprite{&frameOf(canvas.atlas(), world, now), kView.toScreen(now.placeOf(calf)),
                  squash(0.22F * recoil(now.secondsSince(calf.landedTick), 0.3F))};
    if (world.phase == Phase::Hurt) sprite.at += tossed(inPhase, -calf.facing);
    if (world.phase == Phase::Entering) {
        const float inside = ramp(inPhase, secondsIn(kOpeningSteps) - 0.1F, secondsIn(kEnteringSteps) - 0.2F);
        sprite.at.y -= 16 * ramp(inside, 0, 0.4F);
        sprite.scale = uniform(1 - 0.25F * inside);
        sprite.opacity = ramp(inside, 1, 0.5F);
    }
    if (world.carriesEgg && world.phase != Phase::Hurt) {
        canvas.add(Sprite{.frame = &canvas.atlas().still("burrow/carried"),
                          .at = sprite.at + Vec2{-calf.facing * 30, 3 * wave(now.seconds(), 0.7F) - 62},
                          .opacity = sprite.opacity});
    }
    canvas.add(sprite);
}

float darknessOf(const World& world, const Moment& now) {
    const float steps = now.secondsSince(world.phaseTick) * kStepsPerSecond;
    if (world.phase == Phase::Playing) return 0;
    if (world.phase == Phase::Arriving) return ramp(steps, kArrivingSteps, 1);
    const auto end = static_cast<float>(world.phase == Phase::Hurt ? kHurtSteps : kEnteringSteps);
    return ramp(steps, end - kArrivingSteps, end - 2);
}

}  // namespace

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    const MapArt& art = *world.room().art;
    art.behind().draw(canvas);
    art.stand(canvas);
    canvas.drawStanding();
    drawDoors(canvas, world, now);
    for (std::size_t i = 0; i < world.touchedTicks.size(); ++i) drawThing(canvas, world, i, now);
    drawCalf(canvas, world, now);
    draw(canvas, world.particles, Layer::Ground, options);
    draw(canvas, world.particles, Layer::Air, options);
    art.drawForeground(canvas);
    drawMotes(canvas, now.seconds());

    const float darkness = darknessOf(world, now);
    if (darkness > 0) canvas.add(Fill{kScreen, {0, 0, 0, static_cast<std::uint8_t>(255 * darkness)}});
}

void drawHud(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    const float pop = popAfter(now.secondsSince(world.foundTick));
    canvas.add(canvas.atlas().still("hud/plank"), {124, 38});
    canvas.add(Sprite{&canvas.atlas().still("hud/egg"), {46, 38}, uniform(pop)});
    canvas.add(Text{canvas.format("{}", world.eggs + (world.carriesEgg ? 1 : 0)),
                    theme::display(28, theme::kLime),
                    {68, 37},
                    Align::Left});
    canvas.add(Text{
        canvas.format(words::kRoomNumber, world.roomIndex + 1), theme::display(23), {214, 37}, Align::Right});
    canvas.add(canvas.atlas().still("hud/clock"), {1116, 42});
    canvas.add(Text{clockFace(canvas, world.playedSteps), theme::display(28), {1116, 41}});
}

void drawDebug(Canvas& canvas, const World& world) {
    canvas.setView(kView);
    for (const Rect& box : world.room().solids) canvas.add(Fill{box, {0x40, 0x90, 0xff, 0x70}});
    for (const Rect& box : world.room().ledges) canvas.add(Fill{box, {0xff, 0xd8, 0x50, 0x90}});
    for (const Rect& box : world.room().hazards) canvas.add(Fill{box, {0xff, 0x40, 0x40, 0x90}});
    canvas.setLayer();
}

}  // namespace bullwark::burrow
