#include "bullwark/herd/bot.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace bullwark::herd {
namespace {

/// An egg or a larva, as the bot judges it.
struct Ward {
    Circle circle{};
    float wait = 0;   ///< Seconds until it starts to crawl.
    float speed = 0;  ///< At which it will crawl.
};

/// Whether, left alone, it would crawl into an enemy that keeps to its lane.
bool isInDanger(const World& world, const Ward& ward) {
    const Tuning& tuning = world.tuning;
    const float journey = (ward.circle.centre.y - tuning.forestEdge) / ward.speed;
    constexpr float kTooClose = 15;
    return std::ranges::any_of(world.enemies, [&](const Enemy& enemy) {
        if (enemy.warnedTick == kLongAgo) return false;
        const Vec2 apart = enemy.body.at - Vec2{enemy.speed * ward.wait, 0} - ward.circle.centre;
        const Vec2 closing{-enemy.speed, ward.speed};
        const float nearestAt = std::clamp(-dot(apart, closing) / dot(closing, closing), 0.0F, journey);
        return length(apart + closing * nearestAt) < tuning.enemyRadius + tuning.larvaRadius + kTooClose;
    });
}

Vec2 placeBehind(const World& world, Circle ward, Vec2 way) {
    return ward.centre - way * (ward.radius + world.player.body.radius);
}

/// Straight up, or past the side of an obstacle that is in the way.
Vec2 wayHome(const World& world, Circle ward) {
    for (const Obstacle& obstacle : world.obstacles) {
        const Vec2 ahead = obstacle.body.at - ward.centre;
        const float clearance = obstacle.body.radius + ward.radius;
        if (ahead.y < 0 && ahead.y > -2 * clearance && std::abs(ahead.x) < clearance) {
            return direction({ahead.x + (ahead.x > 0 ? -clearance : clearance), ahead.y});
        }
    }
    return {0, -1};
}

/// How much good the bull can do it, in seconds of walking that it is worth.
float worthOf(const World& world, const Ward& ward) {
    const Tuning& tuning = world.tuning;
    const float toReach =
        distance(world.player.body.at, placeBehind(world, ward.circle, {0, -1})) / tuning.playerSpeed;
    // The further from home, the more lanes it has to cross.
    float worth = 1.2F * (ward.circle.centre.y - tuning.forestEdge) / tuning.playerSpeed - toReach;
    if (isInDanger(world, ward)) worth += 3;
    // An egg is safe to push anywhere, but only until it hatches.
    if (ward.wait > 0) worth += toReach < ward.wait ? 1.0F : -4.0F;
    return worth;
}

/// Walks round to the ward's back without knocking it, and then drives it home.
Vec2 drive(const World& world, Circle ward) {
    const Body& bull = world.player.body;
    const Vec2 way = wayHome(world, ward);
    const Vec2 outward = direction(bull.at - ward.centre);
    const Vec2 toBack = placeBehind(world, ward, way) - bull.at;
    const bool isBehind = dot(outward, way) < -0.6F;
    if (isBehind) return toBack + way * 20;
    if (!overlaps(bull.circle(), ward, 12) || dot(toBack, outward) > 0) return toBack;
    const Vec2 round = perpendicular(outward);
    return dot(round, toBack) >= 0 ? round : round * -1;
}

}  // namespace

PlayerInput goodInput(const World& world) {
    std::optional<Circle> chosen;
    float most = -kFar;
    const auto consider = [&](const Ward& ward) {
        const float worth = worthOf(world, ward);
        if (worth <= most) return;
        most = worth;
        chosen = ward.circle;
    };
    const float usualSpeed = (world.tuning.larvaSpeed.low + world.tuning.larvaSpeed.high) / 2;
    for (const Egg& egg : world.eggs) consider({egg.body.circle(), secondsIn(egg.stepsLeft), usualSpeed});
    for (const Larva& larva : world.larvae) consider({larva.body.circle(), 0, larva.speed});
    return {.steer = chosen ? drive(world, *chosen) : Vec2{}};
}

}  // namespace bullwark::herd
