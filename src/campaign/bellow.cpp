#include "bullwark/campaign/bellow.hpp"

#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

void bellow(World& world, std::size_t player) {
    constexpr int kFollowSteps = 7 * kStepsPerSecond;
    const Circle earshot{world.bulls[player].body.at, kBellowRadius};
    world.note(DeedKind::Bellowed, earshot.centre);

    for (Foe& foe : world.foes) {
        if (!isAbroad(foe) || isBoss(foe.kind) || !overlaps(earshot, foe.body.circle())) continue;
        const Vec2 away = direction(foe.body.at - earshot.centre);
        if (flies(foe.kind)) {
            knock(world, foe, away * 420);
        } else if (world.has(Perk::Thunder) && isOnTheGround(world, foe)) {
            daze(world, foe, away * 200);
        }
    }
    for (Larva& larva : world.larvae) {
        if (!overlaps(earshot, larva.body.circle())) continue;
        larva.leader = static_cast<int>(player);
        larva.followsUntilTick = world.tick + kFollowSteps;
    }
    for (Egg& egg : world.eggs) {
        if (world.has(Perk::Lullaby) && overlaps(earshot, egg.body.circle())) egg.stepsLeft = 0;
    }
}

}  // namespace bullwark::campaign
