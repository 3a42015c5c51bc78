#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

/// Tunnels under anything as a mound, and comes up where a larva is about to be.
void actAsWorm(World& world, Foe& worm) {
    constexpr float kSpeed = 105;

    const int steps = world.stepsSince(worm.actTick);
    if (worm.act == Act::Roaming) {
        const Larva* prey = nearestPrey(world, worm.body.at);
        glideTo(world, worm, prey != nullptr ? leadOn(*prey) : lurkingPlace(world, worm), kSpeed);
        if (prey != nullptr && distance(leadOn(*prey), worm.body.at) < 24)
            tell(world, worm, worm.body.at, DeedKind::Rumbled);
        return;
    }
    worm.body.velocity = {};
    if (worm.act == Act::Telling && steps >= kTellSteps) {
        world.note(DeedKind::Erupted, worm.body.at);
        if (!swallowNear(world, worm, {worm.aim, kBiteRadius})) begin(world, worm, Act::Striking);
    } else if (worm.act == Act::Striking && steps >= kSurfacedSteps) {
        begin(world, worm, Act::Roaming);
    }
}

}  // namespace bullwark::campaign
