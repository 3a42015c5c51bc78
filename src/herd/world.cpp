#include "bullwark/herd/world.hpp"

#include "bullwark/core/hash.hpp"

namespace bullwark::herd {

std::uint64_t hashOf(const World& world) {
    Hasher hasher;
    hasher.add(world.random.state(), world.tick, world.nextId, world.stepsUntilEgg, world.saved, world.lost,
               world.outcome, world.playedSteps);
    forEachBody(world, [&](Kind kind, const Body& body) { hasher.add(kind, body.id, body.at, body.radius); });
    if (world.player.target) hasher.add(*world.player.target);
    for (const Egg& egg : world.eggs) hasher.add(egg.stepsLeft);
    for (const Larva& larva : world.larvae) hasher.add(larva.speed, larva.slide.side);
    for (const Enemy& enemy : world.enemies) hasher.add(enemy.speed, enemy.slide.side);
    return hasher.value();
}

}  // namespace bullwark::herd
