#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

/// Stalks the flock, rears, and stabs all round her. A charge sends her sliding, and a pod hurts her.
void actAsSpiderQueen(World& world, Foe& queen) {
    constexpr float kSpeed = 70;
    constexpr int kStabSteps = 40;
    const int steps = world.stepsSince(queen.actTick);
    if (queen.act == Act::Roaming) {
        const Larva* prey = nearestPrey(world, queen.body.at);
        walkTo(world, queen, prey != nullptr ? leadOn(*prey, kBossTellSteps) : lurkingPlace(world, queen),
               kSpeed);
        if (prey != nullptr && !queen.held && steps > kBossTellSteps &&
            distance(leadOn(*prey, kBossTellSteps), queen.body.at) < kStabRadius) {
            tell(world, queen, queen.body.at, DeedKind::Roared);
        }
        return;
    }
    stand(world, queen);
    if (queen.act == Act::Telling && steps >= kBossTellSteps) {
        begin(world, queen, Act::Striking);
        world.note(DeedKind::Thudded, queen.body.at);
        swallowNear(world, queen, {queen.body.at, kStabRadius});
    } else if (queen.act == Act::Striking && steps >= kStabSteps) {
        begin(world, queen, Act::Roaming);
    }
}

}  // namespace bullwark::campaign
