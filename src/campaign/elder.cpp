#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/props.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kRushSpeed = 480;
constexpr float kRushLength = 560;
constexpr int kBroodingSteps = 190;

void rush(World& world, Foe& elder) {
    const Vec2 left = elder.aim - elder.body.at;
    const auto isInItsWay = [&](const Prop& prop) {
        return prop.kind == PropKind::Stone && isWhole(world, prop) &&
               overlaps(prop.body.circle(), elder.body.circle(), 6) &&
               dot(prop.body.at - elder.body.at, left) > 0;
    };
    if (Prop* stone = nearest(world.props, elder.body.at, isInItsWay)) {
        stone->busyTick = world.tick;
        knock(world, elder, direction(left) * -240);
        return;
    }
    elder.body.velocity = direction(left) * kRushSpeed;
    swallowNear(world, elder, {elder.body.at, elder.body.radius + 8});
    if (length(left) < 20 || secondsIn(world.stepsSince(elder.actTick)) > kRushLength / kRushSpeed)
        begin(world, elder, Act::Roaming);
}

}  // namespace

/// Wades after the flock, and now and then rushes at the nearest bull. It is hurt by rushing into a stone.
void actAsElder(World& world, Foe& elder) {
    const int steps = world.stepsSince(elder.actTick);
    if (elder.act == Act::Striking) {
        rush(world, elder);
    } else if (elder.act == Act::Telling) {
        stand(world, elder);
        if (steps >= kBossTellSteps) begin(world, elder, Act::Striking);
    } else if (steps < kBroodingSteps) {
        walkTo(world, elder, lurkingPlace(world, elder), 45);
    } else {
        const Bull* bull = nearest(world.bulls, elder.body.at);
        tell(world, elder, elder.body.at + direction(bull->body.at - elder.body.at) * kRushLength,
             DeedKind::Roared);
    }
}

}  // namespace bullwark::campaign
