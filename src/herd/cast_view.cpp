#include "bullwark/herd/cast_view.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/flock_view.hpp"
#include "bullwark/herd/reactions.hpp"

namespace bullwark::herd {
namespace {

// By kind.
constexpr std::array<std::string_view, 5> kShadows{"large", "large", "medium", "small", "medium"};

// A mushroom's box is mostly cap, and any cover counts.
constexpr float kObstacleReveals = 0.1F;

Standing show(const Atlas& atlas, const Obstacle& obstacle, const Moment& now) {
    const Body& body = obstacle.body;
    return {.sprite = {&atlas.still("obstacle/{}", obstacle.look), body.at, squashOf(body, now, 0.08F)},
            .depth = body.at.y,
            .revealsAbove = kObstacleReveals};
}

Standing show(const Atlas& atlas, const Player& player, const Moment& now) {
    const std::string_view facing = nameOf(player.facing);
    const Frame& frame =
        player.pose == PlayerPose::Idle
            ? atlas.clip("bull/idle/{}", facing).loopedAt(now.seconds())
            : atlas.clip("bull/{}/{}", player.pose == PlayerPose::Push ? "push" : "walk", facing)
                  .afterWalking(walkedBy(player.body, now));
    return standing(frame, now.placeOf(player.body), {1, 1});
}

const Frame& frameOf(const Atlas& atlas, const Enemy& enemy, const Moment& now) {
    const auto clip = [&](std::string_view pose) {
        return &atlas.clip("{}/{}/{}", nameOf(enemy.family), enemy.look, pose);
    };
    const float sinceMeal = now.secondsSince(enemy.ateTick);
    if (sinceMeal < clip("eat")->seconds) return clip("eat")->onceAt(sinceMeal);
    if (isBeingPushed(enemy.body, now.tick))
        return clip("shoved")->loopedAt(now.secondsSince(enemy.body.struckTick));
    return clip("move")->afterWalking(walkedBy(enemy.body, now));
}

Standing show(const Atlas& atlas, const Enemy& enemy, const Moment& now) {
    return standing(frameOf(atlas, enemy, now), now.placeOf(enemy.body), squashOf(enemy.body, now, -0.2F));
}

}  // namespace

std::string_view nameOf(Family family) {
    return family == Family::Toadskin ? "toadskin" : "barkskin";
}

void drawShadows(Canvas& canvas, const World& world, const Moment& now) {
    forEachBody(world, [&](Kind kind, const Body& body) {
        canvas.add(canvas.atlas().still("shadow/{}", kShadows.at(std::to_underlying(kind))),
                   now.placeOf(body));
    });
}

void standCast(Canvas& canvas, const World& world, const Moment& now) {
    const auto standAll = [&](const auto& entities) {
        for (const auto& entity : entities) canvas.stand(show(canvas.atlas(), entity, now));
    };
    canvas.stand(show(canvas.atlas(), world.player, now));
    standAll(world.obstacles);
    standFlock(canvas, world, now);
    standAll(world.enemies);
}

}  // namespace bullwark::herd
