#include "bullwark/herd/player.hpp"

#include <cmath>
#include <numbers>

#include "bullwark/physics/free_spot.hpp"

namespace bullwark::herd {
namespace {

/// A target that the bull could not stand on would keep it circling, so it moves to the nearest place it can.
void setTarget(World& world, Vec2 point, std::span<const Circle> obstacles) {
    Player& player = world.player;
    const Rect& bounds = world.tuning.playerBounds;
    const auto spot = physics::nearestFreeSpot({bounds.clamp(point), player.body.radius}, obstacles, bounds);
    if (!spot || distance(spot->at, player.body.at) < physics::kSlop) return;
    constexpr float kNewErrand = 80;  // Less than this is a drag.
    if (distance(spot->at, player.target.value_or(player.body.at)) > kNewErrand) {
        world.events.push_back({EventKind::Targeted, spot->at});
    }
    player.target = spot->at;
}

}  // namespace

Facing facingOf(Vec2 heading) {
    constexpr float kTanHalfSector = std::numbers::sqrt2_v<float> - 1;  // Of 22.5 degrees.
    const bool east = heading.x > 0;
    const bool south = heading.y > 0;
    if (std::abs(heading.y) < std::abs(heading.x) * kTanHalfSector) return east ? Facing::East : Facing::West;
    if (std::abs(heading.x) < std::abs(heading.y) * kTanHalfSector)
        return south ? Facing::South : Facing::North;
    if (south) return east ? Facing::SouthEast : Facing::SouthWest;
    return east ? Facing::NorthEast : Facing::NorthWest;
}

void movePlayer(World& world, const PlayerInput& input, std::span<const Circle> obstacles) {
    Player& player = world.player;
    if (input.point) setTarget(world, *input.point, obstacles);
    if (input.steer != Vec2{}) player.target.reset();

    const Vec2 wanted = player.target ? *player.target - player.body.at : input.steer;
    if (wanted == Vec2{}) {
        player.heading = {};
        player.target.reset();
        return;
    }
    player.heading = direction(wanted);
    player.facing = facingOf(player.heading);

    const float stride = world.tuning.playerSpeed * kStepSeconds;
    if (player.target && length(wanted) <= stride) {
        player.body.at = *player.target;
        player.target.reset();
        return;
    }
    // The side is chosen afresh in each step, so that the player can always turn back.
    player.body.at += physics::Slide{}.steer(player.body.circle(), player.heading * stride, obstacles,
                                             world.tuning.playerBounds);
}

}  // namespace bullwark::herd
