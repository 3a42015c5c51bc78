#include "bullwark/campaign/tactics.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/props.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kChargingRange = 230;

bool crosses(const physics::Wall& bar, Vec2 from, Vec2 to) {
    const auto side = [](Vec2 a, Vec2 b, Vec2 point) { return dot(perpendicular(b - a), point - a) > 0; };
    return side(bar.from, bar.to, from) != side(bar.from, bar.to, to) &&
           side(from, to, bar.from) != side(from, to, bar.to);
}

std::optional<std::size_t> shutGateBetween(const World& world, Vec2 from, Vec2 to) {
    for (std::size_t gate = 0; gate < world.level->gates.size(); ++gate) {
        const auto isCrossed = [&](const physics::Wall& bar) { return crosses(bar, from, to); };
        if (!isOpen(world, gate) && std::ranges::any_of(world.level->gates[gate].bars, isCrossed))
            return gate;
    }
    return std::nullopt;
}

/// Follows the route ahead, to see whether a shut gate lies on it.
std::optional<std::size_t> shutGateOnTheWay(const World& world, Vec2 from, Vec2 goal) {
    constexpr float kStride = 40;
    for (int stride = 0; stride < 40 && !world.level->gates.empty() && distance(from, goal) > kStride / 2;
         ++stride) {
        const Vec2 next = from + world.level->routes.wayTo(from, goal) * kStride;
        if (const auto gate = shutGateBetween(world, std::exchange(from, next), next)) return gate;
    }
    return std::nullopt;
}

/// Bends a way round what the routes do not know of, since it moves.
Vec2 dodge(const World& world, const Bull& bull, Vec2 way, Vec2 goal) {
    const auto avoid = [&](Circle blocker) {
        const Vec2 offset = blocker.centre - bull.body.at;
        const float room = blocker.radius + bull.body.radius + 14;
        const float aside = dot(perpendicular(way), offset);
        if (dot(way, offset) < 0 || dot(way, offset) > distance(bull.body.at, goal) ||
            length(offset) > room + 40 || std::abs(aside) > room ||
            distance(goal, blocker.centre) < room - 20)
            return;
        way = direction(perpendicular(direction(offset)) * (aside > 0 ? -1.0F : 1.0F) + way * 0.3F);
    };
    for (const Prop& prop : world.props) {
        if (prop.kind == PropKind::Boulder) avoid(prop.body.circle());
    }
    for (const Foe& foe : world.foes) {
        if (foe.kind == FoeKind::Barkskin || isBoss(foe.kind)) avoid(foe.body.circle());
    }
    return way;
}

PlayerInput aimAt(const World& world, const Bull& bull, const Body& target, bool hold) {
    const float gap = distance(bull.body.at, target.at) - target.radius - bull.body.radius;
    const Vec2 way = direction(target.at + limited(target.velocity, 150) * (gap / kDashSpeed) - bull.body.at);
    const bool isReady = bull.move == Move::WindUp && dot(way, bull.heading) > 0.97F &&
                         (dashLength(world, bull) > gap + 30 || bull.moveSteps == kWindUpSteps);
    return {.steer = way, .action = bull.move != Move::Dash && (hold || !isReady)};
}

}  // namespace

PlayerInput goTo(const World& world, const Bull& bull, Vec2 goal) {
    if (const auto gate = shutGateOnTheWay(world, bull.body.at, goal)) {
        const auto opensIt = [&](const Prop& prop) {
            return prop.kind == PropKind::Plate && gateOf(world, prop) == gate &&
                   !shutGateOnTheWay(world, bull.body.at, prop.body.at);
        };
        if (const Prop* plate = nearest(world.props, bull.body.at, opensIt)) goal = plate->body.at;
    }
    if (distance(bull.body.at, goal) < 14) return {};
    return {.steer = dodge(world, bull, world.level->routes.wayTo(bull.body.at, goal), goal)};
}

PlayerInput charge(const World& world, const Bull& bull, const Body& target) {
    const float gap = distance(bull.body.at, target.at) - target.radius;
    const bool isClear = gap < 70 || (world.level->routes.isOpen(bull.body.at, target.at) &&
                                      !shutGateBetween(world, bull.body.at, target.at));
    if (bull.move == Move::WindUp || (gap < kChargingRange && isClear))
        return aimAt(world, bull, target, false);
    return goTo(world, bull, target.at);
}

PlayerInput bowl(const World& world, const Bull& bull, const Body& ball, Vec2 goal, bool hold) {
    const Vec2 line = direction(goal - ball.at);
    const Vec2 behind = world.level->walkable.clamp(ball.at - line * (ball.radius + 75));
    const bool isInLine = dot(direction(ball.at - bull.body.at), line) > 0.985F &&
                          distance(bull.body.at, ball.at) < ball.radius + 160;
    const bool isAsNearAsItGets =
        distance(bull.body.at, behind) < (bull.walks && length(bull.body.velocity) < 60 ? 70.0F : 16.0F);
    if (bull.move != Move::WindUp && !isInLine && !isAsNearAsItGets) return goTo(world, bull, behind);
    // Aiming at the goal as much as at the ball makes up for standing a little off the line.
    return aimAt(world, bull, {.at = ball.at + line * 40, .radius = ball.radius + 40}, hold);
}

}  // namespace bullwark::campaign
