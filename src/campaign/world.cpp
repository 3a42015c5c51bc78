#include "bullwark/campaign/world.hpp"

#include "bullwark/core/hash.hpp"

namespace bullwark::campaign {

std::uint64_t hashOf(const World& world) {
    Hasher hasher;
    hasher.add(world.random.state(), world.tick, world.nextId, world.saved, world.lost, world.outcome,
               world.playedSteps, world.perks.to_ulong(), world.points, world.line, world.lastRescue.tick,
               world.stillSteps, world.stampedeTick, world.camera);
    forEachBody(world, [&](const Body& body) { hasher.add(body.id, body.at, body.radius, body.velocity); });
    for (const Bull& bull : world.bulls) {
        hasher.add(bull.heading, bull.target.value_or(Vec2{}), bull.move, bull.moveSteps, bull.cradled,
                   bull.cradledTick, bull.bellowTick, bull.bellowAskedTick, bull.owesEcho, bull.walks);
    }
    for (const Foe& foe : world.foes) {
        hasher.add(foe.kind, foe.lair, foe.health, foe.act, foe.actTick, foe.aim, foe.slide,
                   foe.body.touchedTick, foe.held ? foe.held->tick : kLongAgo, foe.hurtTick);
    }
    for (const Prop& prop : world.props) hasher.add(prop.axis, prop.busyTick, prop.bowledTick);
    for (const Egg& egg : world.eggs) hasher.add(egg.stepsLeft, egg.shell, egg.chilledSteps);
    for (const Larva& larva : world.larvae)
        hasher.add(larva.speed, larva.leader, larva.followsUntilTick, larva.safeUntilTick, larva.helmeted);
    for (const Trail& trail : world.trails) hasher.add(trail.at, trail.burns, trail.tick);
    for (const Firefly& firefly : world.fireflies) hasher.add(firefly.to, firefly.tick);
    for (const auto* clocks : {&world.stepsUntilEgg, &world.stepsUntilFoe, &world.gateOpenUntil}) {
        for (const int steps : *clocks) hasher.add(steps);
    }
    return hasher.value();
}

}  // namespace bullwark::campaign
