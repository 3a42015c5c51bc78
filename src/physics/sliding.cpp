#include "bullwark/physics/sliding.hpp"

#include <algorithm>

namespace bullwark::physics {
namespace {

bool runsInto(Circle walker, Vec2 move, Circle blocker) {
    return dot(move, blocker.centre - walker.centre) > 0 &&
           overlaps({walker.centre + move, walker.radius}, blocker);
}

}  // namespace

Vec2 Slide::steer(Circle walker, Vec2 move, std::span<const Circle> blockers, const Rect& bounds) {
    const auto met = std::ranges::find_if(blockers, [&](Circle b) { return runsInto(walker, move, b); });
    if (met == blockers.end()) {
        side = 0;
        return move;
    }
    const Vec2 normal = direction(walker.centre - met->centre);
    const auto slideVector = [&] {
        const Vec2 tangent = perpendicular(normal) * static_cast<float>(side);
        return tangent * std::max(dot(move, tangent), length(move) * kMinSpeedShare);
    };
    if (side == 0) side = dot(move, perpendicular(normal)) < 0 ? -1 : 1;

    // A gap too narrow to pass is a dead end. The walker turns back, and keeps to that side until it is free.
    const auto closesTheWay = [&](const Circle& other) {
        return &other != &*met && runsInto(walker, slideVector(), other);
    };
    if (!bounds.contains(walker.centre + slideVector()) || std::ranges::any_of(blockers, closesTheWay))
        side = -side;

    return slideVector() + normal * dot(move, normal);
}

}  // namespace bullwark::physics
