#include "bullwark/campaign/impacts.hpp"

#include <algorithm>

#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/collisions.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/props.hpp"

namespace bullwark::campaign {

namespace {

using herd::EventKind;

constexpr float kBowledSpeed = 820;
// Of something that has been bowled, even after the meeting has slowed it.
constexpr float kDangerousSpeed = 170;
constexpr float kCapSpeed = 560;
constexpr int kHitStopSteps = 4;
constexpr int kBowlingSteps = 100;

/// Mostly along the dash, so that the aim line tells the truth, and a little to the side that was struck.
Vec2 blowOf(const Bull& bull, const Body& struck) {
    return direction(bull.heading * 3 + direction(struck.at - bull.body.at)) * kBowledSpeed;
}

void land(World& world, Bull& bull) {
    world.stillSteps = kHitStopSteps;
    world.shakeTick = world.tick;
    bull.body.velocity = {};
    endDash(world, bull);
}

void press(World& world, Bull& bull, Body& body, EventKind onArrival) {
    if (!bull.walks || dot(bull.heading, direction(body.at - bull.body.at)) < 0.25F) return;
    if (world.stepsSince(body.touchedTick) > 20) {
        body.struckTick = world.tick;
        world.events.push_back({onArrival, lerp(bull.body.at, body.at, 0.5F)});
    }
    body.touchedTick = bull.pushedTick = world.tick;
}

void meet(World& world, Bull& bull, Foe& foe) {
    if (bull.move != Move::Dash) {
        if (isSolid(foe))
            press(world, bull, foe.body,
                  foe.kind == FoeKind::Toadskin ? EventKind::ShovedToadskin : EventKind::ShovedBarkskin);
        return;
    }
    if (foe.kind == FoeKind::Ghost || isBoss(foe.kind)) release(world, foe);
    if (!isOnTheGround(world, foe) || dot(bull.heading, foe.body.at - bull.body.before) < 0) return;
    if (!isBoss(foe.kind)) {
        knock(world, foe, blowOf(bull, foe.body));
    } else {
        if (foe.kind == FoeKind::SpiderQueen && foe.health > 0)
            daze(world, foe, blowOf(bull, foe.body) * 0.85F);
        world.note(DeedKind::Crashed, lerp(bull.body.at, foe.body.at, 0.3F));
    }
    land(world, bull);
}

void meet(World& world, Bull& bull, Prop& prop) {
    if (bull.move != Move::Dash || isRooted(prop.kind)) {
        press(world, bull, prop.body, isRooted(prop.kind) ? EventKind::Bumped : EventKind::Nudged);
    } else if (prop.kind == PropKind::Log || dot(bull.heading, prop.body.at - bull.body.before) > 0) {
        prop.body.velocity =
            prop.kind == PropKind::Log ? bull.heading * kBowledSpeed : blowOf(bull, prop.body);
        prop.bowledTick = world.tick;
        world.note(DeedKind::Thudded, prop.body.at);
        land(world, bull);
    }
}

void meet(World& world, Bull& bull, Egg& egg) {
    if (bull.move != Move::Dash) {
        press(world, bull, egg.body, EventKind::Nudged);
    } else if (egg.shell == Shell::Heavy || egg.shell == Shell::Cold) {  // Too hard to crack, so it rolls.
        egg.body.velocity = blowOf(bull, egg.body) * 0.8F;
        world.note(DeedKind::Thudded, egg.body.at);
        land(world, bull);
    } else {
        egg.stepsLeft = 0;
    }
}

bool isFlying(const World& world, const Foe& foe) {
    return foe.act == Act::Stunned && world.stepsSince(foe.actTick) < kBowlingSteps &&
           length(foe.slide) > 2 * kDangerousSpeed;
}

/// One that is sliding bowls the other over, and both are hurt.
void meet(World& world, Foe& first, Foe& second) {
    const bool firstIsFaster =
        isFlying(world, first) && (!isFlying(world, second) || length(first.slide) >= length(second.slide));
    Foe& ball = firstIsFaster ? first : second;
    Foe& pin = firstIsFaster ? second : first;
    if (!isFlying(world, ball) || isFlying(world, pin) || isBoss(pin.kind) ||
        world.stepsSince(pin.hurtTick) < kImmuneSteps)
        return;
    knock(world, pin, direction(pin.body.at - ball.body.at) * (0.9F * length(ball.slide)));
    if (isBoss(ball.kind)) return;
    ball.hurtTick = kLongAgo;
    knock(world, ball, limited(ball.body.velocity, kDangerousSpeed));
}

void meet(World& world, Foe& foe, Prop& boulder) {
    if (world.stepsSince(boulder.bowledTick) > kBowlingSteps) return;
    const Vec2 away = direction(foe.body.at - boulder.body.before);
    if (foe.kind == FoeKind::ToadKing && (foe.act == Act::Telling || foe.act == Act::Striking)) {
        knock(world, foe, {});
        sendHome(world, boulder);
    } else if (foe.kind == FoeKind::ToadKing) {
        boulder.body.velocity = away * -420;
        world.note(DeedKind::Bounced, boulder.body.at);
    } else if (!isBoss(foe.kind)) {
        foe.health = std::min(foe.health, 1);
        knock(world, foe, away * kBowledSpeed * 0.8F);
        return;
    }
    boulder.bowledTick = kLongAgo;
}

void bounce(World& world, Prop& cap, int id) {
    forEachBody(world, [&](Body& body) {
        if (body.id != id) return;
        const Vec2 out = direction(body.at - cap.body.at);
        Foe* foe = findById(world.foes, id);
        if (foe != nullptr && isBoss(foe->kind)) return;
        body.velocity = out * kCapSpeed;
        if (foe != nullptr) daze(world, *foe, body.velocity * 1.3F);
        if (Bull* bull = findById(world.bulls, id); bull != nullptr && bull->move == Move::Dash) {
            bull->heading = direction(bull->heading - out * (2 * std::min(0.0F, dot(bull->heading, out))));
            body.velocity = bull->heading * kDashSpeed;
        }
        if (world.stepsSince(cap.busyTick) > 8) world.note(DeedKind::Bounced, cap.body.at);
        cap.busyTick = world.tick;
    });
}

}  // namespace

void resolveImpacts(World& world) {
    // Freeing a catch adds eggs and larvae, so each is looked up afresh.
    for (const auto& [stronger, weaker] : world.contacts) {
        Prop* prop = findById(world.props, stronger.kind == numberOf(Kind::Rooted) ? stronger.id : weaker.id);
        Bull* bull = findById(world.bulls, stronger.kind == numberOf(Kind::Bull) ? stronger.id : weaker.id);
        Foe* foe = findById(world.foes, weaker.id);
        Foe* strongerFoe = findById(world.foes, stronger.id);
        if (prop != nullptr && prop->kind == PropKind::Cap) {
            bounce(world, *prop, weaker.id);
        } else if (bull != nullptr) {
            if (foe != nullptr) meet(world, *bull, *foe);
            if (prop != nullptr) meet(world, *bull, *prop);
            if (Egg* egg = findById(world.eggs, weaker.id)) meet(world, *bull, *egg);
        } else if (strongerFoe != nullptr) {
            if (foe != nullptr) meet(world, *strongerFoe, *foe);
            if (prop != nullptr) meet(world, *strongerFoe, *prop);
        }
    }
}

}  // namespace bullwark::campaign
