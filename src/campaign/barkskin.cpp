#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

/// Trudges after larvae, or else ploughs eggs along. It rears up, and then falls on the place before it.
void actAsBarkskin(World& world, Foe& bark) {
    constexpr float kSpeed = 66;
    constexpr float kLunge = 110;
    if (bark.act != Act::Roaming) {
        stand(world, bark);
        if (bark.act != Act::Telling || world.stepsSince(bark.actTick) < kTellSteps) return;
        world.note(DeedKind::Thudded, bark.aim);
        if (!swallowNear(world, bark, {bark.aim, kBiteRadius})) begin(world, bark, Act::Roaming);
        return;
    }

    const Larva* prey = nearestPrey(world, bark.body.at);
    const Egg* egg = nearest(world.eggs, bark.body.at);
    if (prey != nullptr && distance(prey->body.at, bark.body.at) < 420) {
        walkTo(world, bark, leadOn(*prey, 2 * kTellSteps), kSpeed);
        if (distance(leadOn(*prey), bark.body.at) < kLunge && world.stepsSince(bark.actTick) > kTellSteps) {
            tell(world, bark, leadOn(*prey), DeedKind::Creaked);
        }
    } else {
        walkTo(world, bark, egg != nullptr ? egg->body.at : lurkingPlace(world, bark), kSpeed);
    }
}

}  // namespace bullwark::campaign
