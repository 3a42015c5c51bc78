#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/ground.hpp"

namespace bullwark::campaign {

/// Drifts on a wave through everything. Only a bellow or a firefly's light harms it.
void actAsGhost(World& world, Foe& ghost) {
    constexpr float kSpeed = 78;
    if (isLit(world, ghost.body.at)) {
        knock(world, ghost, direction(ghost.body.velocity) * -380);
        return;
    }
    if (ghost.act != Act::Roaming) {
        glideTo(world, ghost, ghost.act == Act::Telling ? ghost.aim : ghost.body.at, kSpeed);
        if (ghost.act == Act::Telling && world.stepsSince(ghost.actTick) >= kTellSteps &&
            !swallowNear(world, ghost, {ghost.aim, kBiteRadius})) {
            begin(world, ghost, Act::Roaming);
        }
        return;
    }

    const Larva* prey = nearestPrey(world, ghost.body.at);
    const Vec2 goal = prey != nullptr ? leadOn(*prey) : lurkingPlace(world, ghost);
    const float sway = 0.6F * sineOfTurns(secondsIn(world.tick + 31 * ghost.body.id) / 2.4F);
    glideTo(world, ghost, goal + perpendicular(goal - ghost.body.at) * sway, kSpeed);
    if (prey != nullptr && distance(goal, ghost.body.at) < 70 &&
        world.stepsSince(ghost.actTick) > kTellSteps) {
        tell(world, ghost, goal, DeedKind::Wailed);
    }
}

}  // namespace bullwark::campaign
