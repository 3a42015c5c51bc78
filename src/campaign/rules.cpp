#include "bullwark/campaign/rules.hpp"

#include <algorithm>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/ground.hpp"
#include "bullwark/campaign/impacts.hpp"
#include "bullwark/campaign/party.hpp"
#include "bullwark/campaign/perks.hpp"
#include "bullwark/campaign/props.hpp"

namespace bullwark::campaign {

namespace {

constexpr int kHatchSteps = 9 * kStepsPerSecond;
constexpr float kFootfallSpacing = 70;

void judge(World& world) {
    if (world.outcome != Outcome::Playing) return;
    const bool bossStands = standingBoss(world) != nullptr;
    if (world.lost > world.tuning.lossesAllowed) {
        world.outcome = Outcome::Lost;
    } else if (world.saved >= world.tuning.quota && !bossStands) {
        world.outcome = Outcome::Won;
    }
}

void noteFootfalls(World& world) {
    for (Bull& bull : world.bulls) {
        if (bull.body.walked < bull.nextFootfall) continue;
        bull.nextFootfall = bull.body.walked + kFootfallSpacing;
        const Footing footing = footingAt(*world.level, bull.body.at);
        if (footing == Footing{}) {
            world.events.push_back({herd::EventKind::Footfall, bull.body.at, 0, bull.heading});
        } else if (footing.current != Vec2{}) {
            world.note(DeedKind::Splashed, bull.body.at);
        } else {
            world.note(footing.grip < 1 ? DeedKind::Skidded : DeedKind::Squelched, bull.body.at);
        }
    }
}

}  // namespace

World newWorld(const Level& level, Seed seed, std::size_t players, Perks perks) {
    World world;
    world.tuning = {.field = level.size,
                    .quota = level.quota,
                    .lossesAllowed = level.lossesAllowed,
                    .parSteps = level.parSteps,
                    .hatchSteps = kHatchSteps};
    world.random = Random(seed);
    world.particles = Particles::forSeed(seed);
    world.level = &level;
    world.perks = perks;
    placeProps(world);
    seatBulls(world, players);
    for (const Nest& nest : level.nests) world.stepsUntilEgg.push_back(nest.firstStep);
    for (const Lair& lair : level.lairs) {
        if (isBoss(lair.kind))
            addFoe(world, lair.kind, lair.at, world.stepsUntilFoe.size()).act = Act::Roaming;
        world.stepsUntilFoe.push_back(lair.firstStep);
    }
    return world;
}

bool moveAll(World& world, std::span<const PlayerInput> inputs) {
    herd::beginTick(world);
    world.deeds.clear();
    world.cameraBefore = world.camera;
    forEachBody(world, [](Body& body) { body.before = body.at; });
    seatBulls(world, inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (inputs[i].call) world.bulls[i].bellowAskedTick = world.tick;
    }
    if (world.stillSteps > 0) {
        --world.stillSteps;
        return false;
    }

    for (std::size_t i = 0; i < inputs.size(); ++i) steerBull(world, i, inputs[i]);
    applyPerks(world);
    moveBrood(world);
    moveFoes(world);
    rollProps(world);
    return true;
}

void settleAll(World& world) {
    resolveImpacts(world);
    workProps(world);
    hatchEggs(world);
    rescueLarvae(world);
    layEggs(world);
    spawnFoes(world);
    followParty(world);

    forEachBody(world, [](Body& body) { body.walked += distance(body.before, body.at); });
    noteFootfalls(world);
}

void step(World& world, std::span<const PlayerInput> inputs, Workspace& workspace) {
    if (!moveAll(world, inputs)) return;
    addBodies(world, workspace);
    collide(world, workspace);
    settleAll(world);
    judge(world);
}

}  // namespace bullwark::campaign
