#include "bullwark/campaign/ground.hpp"

#include <algorithm>
#include <ranges>

namespace bullwark::campaign {

Footing footingAt(const Level& level, Vec2 at) {
    // Streams lie over patches, and later ones over earlier ones.
    for (const auto& [bed, speed] : level.streams | std::views::reverse) {
        if (overlaps(bed.nearestTo(at), {at}))
            return {.pace = 0.85F, .current = direction(bed.to - bed.from) * speed};
    }
    for (const auto& [surface, box, axis] : level.patches | std::views::reverse) {
        const Vec2 offset = at - box.centre();
        if (length({dot(offset, axis) / box.width(), dot(offset, perpendicular(axis)) / box.height()}) <=
            0.5F)
            return surface == Surface::Mud ? Footing{.pace = 0.5F, .grip = 2} : Footing{.grip = 0.16F};
    }
    return {};
}

void drive(const World& world, Body& body, Vec2 wanted, float strength) {
    const Footing footing = footingAt(*world.level, body.at);
    body.velocity += limited(wanted * footing.pace + footing.current - body.velocity,
                             strength * footing.grip * kStepSeconds);
}

bool isWarm(const World& world, Vec2 at) {
    const auto isNear = [&](Vec2 source, float radius) { return distance(source, at) < radius; };
    return std::ranges::any_of(world.props,
                               [&](const Prop& prop) {
                                   return prop.kind == PropKind::Brazier &&
                                          isNear(prop.body.at, kWarmthRadius);
                               }) ||
           std::ranges::any_of(world.trails,
                               [&](const Trail& trail) { return trail.burns && isNear(trail.at, 70); }) ||
           (world.has(Perk::WarmHeart) && std::ranges::any_of(world.bulls, [&](const Bull& bull) {
                return isNear(bull.body.at, kWarmthRadius);
            }));
}

Vec2 placeOf(const Firefly& firefly, float ageSteps) {
    constexpr float kFlightSteps = 4 * kStepsPerSecond;
    const float left = std::max(0.0F, 1 - ageSteps / kFlightSteps);
    return lerp(firefly.to, firefly.from, left * left);
}

bool isLit(const World& world, Vec2 at) {
    const auto reaches = [&](Vec2 light) { return distance(light, at) < kFireflyRadius; };
    return std::ranges::any_of(
               world.fireflies,
               [&](const Firefly& firefly) {
                   return reaches(placeOf(firefly, static_cast<float>(world.stepsSince(firefly.tick))));
               }) ||
           (world.has(Perk::Lantern) &&
            std::ranges::any_of(world.bulls, [&](const Bull& bull) { return reaches(bull.body.at); }));
}

}  // namespace bullwark::campaign
