#include "bullwark/herd/rules.hpp"

#include "bullwark/herd/brood.hpp"
#include "bullwark/herd/collisions.hpp"
#include "bullwark/herd/effects.hpp"
#include "bullwark/herd/enemies.hpp"
#include "bullwark/herd/obstacles.hpp"
#include "bullwark/herd/player.hpp"
#include "bullwark/herd/reactions.hpp"

namespace bullwark::herd {
namespace {

void beginStep(World& world) {
    beginTick(world);
    forEachBody(world, [](Kind, Body& body) { body.before = body.at; });
}

}  // namespace

World newWorld(Seed seed, const Tuning& tuning) {
    World world{{.tuning = tuning, .random = Random(seed)}, tuning.laySteps};
    world.particles = Particles::forSeed(seed);
    world.player.body = newBody(world, tuning.field / 2, tuning.playerRadius);
    placeObstacles(world);
    placeEnemies(world);
    return world;
}

void step(World& world, const PlayerInput& input, Workspace& workspace) {
    const physics::ContactTable table = contactTable(world.tuning);
    beginStep(world);

    // Everything slides round obstacles, and the others slide round the bull too.
    listObstacles(world, workspace.blockers);
    movePlayer(world, input, workspace.blockers);
    workspace.blockers.push_back(world.player.body.circle());
    moveLarvae(world, workspace.blockers);
    moveEnemies(world, workspace.blockers);
    collide(world, table, workspace.solver);

    hatchEggs(world);
    rescueLarvae(world);
    eatLarvae(world);
    recycleEnemies(world);
    layEgg(world);

    react(world);
    addEffects(world);
}

}  // namespace bullwark::herd
