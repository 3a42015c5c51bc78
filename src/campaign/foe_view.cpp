#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/view.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/flock_view.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kRavenHeight = 120;
constexpr float kSpiderHeight = 420;

/// One enemy at the instant that is being drawn.
struct Pose {
    const Atlas& atlas;
    const Foe& foe;
    const Moment& now;
    float seconds = now.secondsSince(foe.actTick);
    Vec2 at = now.placeOf(foe.body);
    std::string_view side = foe.facing.x > 0 ? "e" : "w";

    bool is(Act act) const { return foe.act == act; }
    float told() const { return seconds / secondsIn(kTellSteps); }
    const Frame& looped(std::string_view family, std::string_view pose) const {
        return atlas.clip("{}/{}", family, pose).loopedAt(seconds);
    }
    const Clip& sided(std::string_view family, std::string_view pose) const {
        return atlas.clip("{}/{}/{}", family, pose, side);
    }
    const Clip& dressed(std::string_view family, std::string_view pose) const {
        return atlas.clip("{}/{}/{}/{}", family, foe.body.id % 2, pose, side);
    }
};

const Frame& toadFrame(const Pose& pose) {
    if (pose.is(Act::Telling)) return pose.dressed("toad", "aim").atShare(pose.told());
    if (pose.is(Act::Striking) || (pose.is(Act::Full) && pose.seconds < secondsIn(kLashSteps)))
        return pose.dressed("toad", "strike").nth(0);
    if (!pose.is(Act::Roaming))
        return pose.dressed("toad", pose.is(Act::Full) ? "full" : "stunned").loopedAt(pose.seconds);
    const float intoHop = std::fmod(pose.seconds * kStepsPerSecond, float{kHopSteps});
    const bool hops = intoHop > kRestSteps - 4 && length(pose.foe.body.velocity) > 20;
    return hops ? pose.dressed("toad", "hop").atShare(ramp(intoHop, kRestSteps - 4, kHopSteps))
                : pose.dressed("toad", "idle").loopedAt(pose.seconds);
}

const Frame& barkFrame(const Pose& pose) {
    if (pose.is(Act::Telling)) return pose.dressed("bark", "rear").atShare(pose.told());
    if (pose.is(Act::Roaming))
        return pose.dressed("bark", "move").afterWalking(herd::walkedBy(pose.foe.body, pose.now));
    return pose.dressed("bark", pose.is(Act::Full) ? "full" : "stunned").loopedAt(pose.seconds);
}

const Frame& wormFrame(const Pose& pose) {
    constexpr float kRiseSeconds = 0.3F;
    if (pose.is(Act::Roaming) || pose.is(Act::Telling))
        return pose.looped("mound", pose.is(Act::Telling) ? "quake" : "move");
    if (pose.is(Act::Stunned)) return pose.looped("digger", "stunned");
    if (pose.is(Act::Full) && pose.seconds > kRiseSeconds) return pose.looped("digger", "full");
    return pose.atlas.clip("digger/rise")
        .atShare(std::min(pose.seconds, secondsIn(kSurfacedSteps) - pose.seconds) / kRiseSeconds);
}

const Frame& bossFrame(const Pose& pose) {
    std::string_view name = "idle";
    if (pose.is(Act::Telling)) name = "tell";
    if (pose.is(Act::Striking)) name = "attack";
    if (pose.is(Act::Stunned)) name = pose.foe.health > 0 ? "hurt" : "beaten";
    return pose.atlas.clip("boss/{}/{}", kFoeNames.at(std::to_underlying(pose.foe.kind)), name)
        .loopedAt(pose.seconds);
}

const Frame& frameOf(const Pose& pose) {
    switch (pose.foe.kind) {
        case FoeKind::Toadskin: return toadFrame(pose);
        case FoeKind::Barkskin: return barkFrame(pose);
        case FoeKind::Worm: return wormFrame(pose);
        case FoeKind::Ghost:
            if (pose.is(Act::Telling)) return pose.sided("wraith", "loom").atShare(pose.told());
            return pose.sided("wraith", pose.is(Act::Full) ? "full" : "move").loopedAt(pose.seconds);
        case FoeKind::Spider:
            if (pose.is(Act::Stunned)) return pose.looped("dropper", "stunned");
            return pose.looped("dropper", pose.is(Act::Full) ? "grip" : "hang");
        case FoeKind::Raven:
            return pose.sided("swooper", pose.is(Act::Striking) ? "dive" : "fly")
                .loopedAt(pose.now.seconds());
        default: return bossFrame(pose);
    }
}

/// How far above its shadow it is drawn.
float heightOf(const Pose& pose) {
    if (pose.foe.kind == FoeKind::Raven) {
        if (pose.is(Act::Striking))
            return std::lerp(kRavenHeight, 30.0F,
                             ramp(pose.seconds, 0, 0.35F) * ramp(pose.seconds, 1.05F, 0.8F));
        if (pose.is(Act::Full)) return 50 + 18 * pose.seconds;
        return kRavenHeight + (pose.is(Act::Stunned) ? 300 * pose.seconds : 0);
    }
    if (pose.foe.kind != FoeKind::Spider || pose.is(Act::Stunned)) return 0;
    if (pose.is(Act::Telling))
        return kSpiderHeight * (1 - ramp(pose.seconds, 0, secondsIn(kSpiderTellSteps)) *
                                        ramp(pose.seconds, 0, secondsIn(kSpiderTellSteps)));
    const float hoisted = ramp(pose.seconds, secondsIn(kSpiderDownSteps), secondsIn(kDigestSteps));
    return pose.is(Act::Roaming) ? kSpiderHeight
                                 : 28 * ramp(pose.seconds, 0, 0.4F) + kSpiderHeight * hoisted * hoisted;
}

Sprite spriteOf(const Pose& pose) {
    const Foe& foe = pose.foe;
    const float arrived =
        isBoss(foe.kind)
            ? 1
            : ramp(pose.now.secondsSince(foe.body.bornTick) - secondsIn(kEnteringSteps), 0, 0.25F);
    Sprite sprite{&frameOf(pose), pose.at - Vec2{0, heightOf(pose)},
                  herd::squashOf(foe.body, pose.now, isBoss(foe.kind) ? 0.06F : -0.25F) * overshoot(arrived)};
    if (foe.kind == FoeKind::Ghost)
        sprite.opacity = (pose.is(Act::Roaming) ? 0.3F : 0.45F) + 0.2F * static_cast<float>(foe.health);
    if (foe.kind == FoeKind::Spider)
        sprite.opacity = ramp(heightOf(pose), kSpiderHeight, kSpiderHeight - 120);
    return sprite;
}

void drawTell(Canvas& canvas, const Pose& pose) {
    const Foe& foe = pose.foe;
    const Frame& mark = pose.atlas.still("marker/danger");
    if (foe.kind == FoeKind::Toadskin || foe.kind == FoeKind::Raven || foe.kind == FoeKind::Elder) {
        forEachAlong(pose.at, foe.aim, 24, [&](Vec2 at, int number) {
            if (static_cast<float>(number) < 100 * pose.seconds) canvas.add(mark, at);
        });
    } else if (isBoss(foe.kind)) {
        constexpr int kMarks = 48;
        const float radius = foe.kind == FoeKind::ToadKing ? kInhaleRadius : kStabRadius;
        for (int i = 0; i < kMarks; ++i) {
            const float turns = static_cast<float>(i) / kMarks + pose.seconds / 20;
            canvas.add(mark, pose.at + Vec2{wave(turns + 0.25F, 1), wave(turns, 1)} * radius);
        }
    } else {
        canvas.add(pose.atlas.clip("marker/threat").loopedAt(pose.seconds), foe.aim);
    }
}

void drawTongue(Canvas& canvas, const Pose& pose) {
    const Vec2 mouth = pose.at + Vec2{pose.foe.facing.x > 0 ? 22.0F : -22.0F, -34};
    const Vec2 tip =
        lerp(pose.foe.aim - Vec2{0, 28}, mouth, ramp(pose.seconds, 0.08F, secondsIn(kLashSteps)));
    const Frame& bead = pose.atlas.still("tongue/bead");
    forEachAlong(mouth, tip, 5, [&](Vec2 at, int) { canvas.add(bead, at); });
    canvas.add(pose.atlas.still("tongue/tip"), tip);
}

bool isAirborne(const Foe& foe) {
    return foe.kind == FoeKind::Raven || (foe.kind == FoeKind::Spider && foe.act != Act::Stunned);
}

void drawInTheAir(Canvas& canvas, const Pose& pose) {
    const Sprite sprite = spriteOf(pose);
    const auto add = [&](const Frame& frame, Vec2 offset) {
        canvas.add(Sprite{.frame = &frame, .at = sprite.at + offset, .opacity = sprite.opacity});
    };
    if (pose.foe.kind == FoeKind::Spider) add(pose.atlas.still("dropper/thread"), {0, -60});
    if (const auto& held = pose.foe.held; held && held->egg) {
        add(herd::wobbleOf(pose.atlas, {.stepsLeft = 9999, .shell = *held->egg, .look = held->look})
                .atShare(0.5F),
            {0, 25});
    } else if (held) {
        add(pose.atlas.clip("larva/{}/scared", held->look).nth(static_cast<int>(pose.seconds * 14)), {0, 52});
    }
    canvas.add(sprite);
}

}  // namespace

void drawShadowsAndTells(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    for (const Bull& bull : world.bulls) canvas.add(atlas.still("shadow/large"), now.placeOf(bull.body));
    for (const Egg& egg : world.eggs) canvas.add(atlas.still("shadow/medium"), now.placeOf(egg.body));
    for (const Larva& larva : world.larvae) canvas.add(atlas.still("shadow/small"), now.placeOf(larva.body));
    for (const Foe& foe : world.foes) {
        if (!isAbroad(foe)) continue;
        const Pose pose{atlas, foe, now};
        const Frame& shadow = atlas.still("shadow/medium");
        if (isBoss(foe.kind)) {
            canvas.add(canvas.resized(shadow, uniform(3)), pose.at);
        } else if (foe.kind != FoeKind::Worm) {
            canvas.add(Sprite{
                &shadow, pose.at,
                uniform(foe.kind == FoeKind::Spider ? 1.3F - 0.8F * heightOf(pose) / kSpiderHeight : 1)});
        }
        if (foe.act == Act::Telling) drawTell(canvas, pose);
    }
}

void standFoes(Canvas& canvas, const World& world, const Moment& now) {
    for (const Foe& foe : world.foes) {
        if (!isAbroad(foe) || isAirborne(foe)) continue;
        const Pose pose{canvas.atlas(), foe, now};
        canvas.stand(
            {spriteOf(pose), pose.at.y, isBoss(foe.kind) ? 0.3F : herd::kCreatureReveals, !isBoss(foe.kind)});
    }
}

void drawOverFoes(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    for (const Foe& foe : world.foes) {
        const Pose pose{atlas, foe, now};
        const Vec2 overhead = pose.at - Vec2{0, 3 * foe.body.radius};
        if (foe.act == Act::Entering) {
            canvas.add(atlas.clip("marker/threat").loopedAt(pose.seconds), pose.at);
            canvas.add(Sprite{&atlas.still("marker/{}", kFoeNames.at(std::to_underlying(foe.kind))),
                              pose.at - Vec2{0, 60}, uniform(overshoot(ramp(pose.seconds, 0, 0.3F)))});
        } else if (isAbroad(foe) && isAirborne(foe)) {
            drawInTheAir(canvas, pose);
        } else if (foe.act == Act::Stunned) {
            canvas.add(atlas.clip("fx/stars").loopedAt(pose.seconds), overhead);
        }
        if (foe.kind == FoeKind::Toadskin && (pose.is(Act::Striking) || pose.is(Act::Full)) &&
            pose.seconds < secondsIn(kLashSteps))
            drawTongue(canvas, pose);
        if (foe.held) {  // How long is left to free it.
            canvas.add(atlas.clip("marker/hatch")
                           .atShare(1 - now.secondsSince(foe.held->tick) / secondsIn(kDigestSteps)),
                       pose.at);
            canvas.add(atlas.still("hud/egg"), overhead - Vec2{0, 24 + 5 * wave(pose.seconds, 0.3F)});
        }
    }
}

}  // namespace bullwark::campaign
