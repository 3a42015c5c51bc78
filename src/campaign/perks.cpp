#include "bullwark/campaign/perks.hpp"

#include <algorithm>

#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/ground.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kTrailRadius = 30;
constexpr float kMagnetRadius = 300;
constexpr float kPipingRadius = 130;

void catchOnTrails(World& world) {
    std::erase_if(world.trails,
                  [&](const Trail& trail) { return world.stepsSince(trail.tick) >= kTrailSteps; });
    for (Foe& foe : world.foes) {
        if (isBoss(foe.kind) || foe.act == Act::Stunned || !isOnTheGround(world, foe)) continue;
        const auto trail = std::ranges::find_if(
            world.trails, [&](const Trail& t) { return overlaps({t.at, kTrailRadius}, foe.body.circle()); });
        if (trail == world.trails.end()) continue;
        if (trail->burns) {
            knock(world, foe, direction(foe.body.at - trail->at) * 260);
        } else {
            daze(world, foe, direction(foe.body.velocity) * 380);
        }
    }
}

}  // namespace

void leaveTrail(World& world, const Bull& bull) {
    if (world.tick % 3 != 0) return;
    // With both, fire and ice take turns.
    const bool burns = world.has(Perk::EmberTrail) && (!world.has(Perk::FrostTrail) || world.tick % 2 == 0);
    if (burns || world.has(Perk::FrostTrail)) world.trails.push_back({bull.body.at, burns, world.tick});
}

void quake(World& world, Vec2 at) {
    world.note(DeedKind::Quaked, at);
    for (Foe& foe : world.foes) {
        if (!isBoss(foe.kind) && foe.act != Act::Stunned && isOnTheGround(world, foe) &&
            overlaps({at, kQuakeRadius}, foe.body.circle())) {
            daze(world, foe, direction(foe.body.at - at) * 480);
        }
    }
}

void applyPerks(World& world) {
    catchOnTrails(world);
    for (std::size_t player = 0; player < world.bulls.size(); ++player) {
        const Bull& bull = world.bulls[player];
        for (Egg& egg : world.eggs) {
            const float apart = distance(egg.body.at, bull.body.at);
            if (world.has(Perk::Magnet) && apart < kMagnetRadius && apart > 90)
                drive(world, egg.body, direction(bull.body.at - egg.body.at) * 170, 1100);
        }
        for (Larva& larva : world.larvae) {
            if (!world.has(Perk::Piper) || distance(larva.body.at, bull.body.at) > kPipingRadius) continue;
            larva.leader = static_cast<int>(player);
            larva.followsUntilTick = std::max(larva.followsUntilTick, world.tick + 2 * kStepsPerSecond);
        }
    }
}

}  // namespace bullwark::campaign
