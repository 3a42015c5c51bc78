#include <optional>

#include "bullwark/gallery/rules.hpp"

namespace bullwark::gallery {
namespace {

constexpr float kHandSpeed = 1100;
constexpr int kStepsBetweenClicks = 15;
constexpr float kAimTolerance = 4;

}  // namespace

PlayerInput goodInput(const World& world, const Silhouettes& silhouettes) {
    std::optional<Vec2> quarry;
    float least = kFar;
    for (const Target& target : world.targets) {
        if (!kScreen.contains(target.at)) continue;
        // Near ones are quick to deal with, and those far to the left are about to get away.
        const float cost = distance(target.at, world.crosshair) + 1.2F * target.at.x;
        if (cost >= least) continue;
        least = cost;
        quarry = heartOf(target, silhouettes);
    }
    if (!quarry) return {};
    const Vec2 aim = world.crosshair + limited(*quarry - world.crosshair, kHandSpeed * kStepSeconds);
    const bool ready = world.tick - world.shotTick >= kStepsBetweenClicks;
    return {.aim = aim, .fire = ready && distance(aim, *quarry) < kAimTolerance};
}

}  // namespace bullwark::gallery
