#include "bullwark/campaign/props.hpp"

#include <algorithm>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/ground.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kBoulderDrag = 420;
constexpr float kLogDrag = 900;
constexpr int kRegrowSteps = 12 * kStepsPerSecond;
constexpr float kGateSinking = 0.07F;

void workPlate(World& world, Prop& plate) {
    const auto presses = [&](const Body& body) { return distance(body.at, plate.body.at) < kPlateReach; };
    const bool pressed =
        std::ranges::any_of(world.bulls, presses, &Bull::body) ||
        std::ranges::any_of(
            world.props,
            [&](const Prop& prop) { return prop.kind == PropKind::Boulder && presses(prop.body); }) ||
        std::ranges::any_of(world.eggs,
                            [&](const Egg& egg) { return egg.shell == Shell::Heavy && presses(egg.body); });
    if (!pressed) return;
    if (world.stepsSince(plate.busyTick) > 10) world.note(DeedKind::Pressed, plate.body.at);
    plate.busyTick = world.tick;
    const std::size_t gate = gateOf(world, plate);
    world.gateOpenUntil[gate] = world.tick + 2 + world.level->gates[gate].holdSteps;
}

/// Returns whether it has swallowed something.
bool feedPod(World& world, const Prop& pod) {
    const auto isIn = [&](const auto& entity) {
        return distance(entity.body.at, pod.body.at) < pod.body.radius;
    };
    // The flock is forgiven a step on the rim.
    const auto hasFallenIn = [&](const auto& entity) {
        return distance(entity.body.at, pod.body.at) < pod.body.radius - 16;
    };
    for (Foe& foe : world.foes) {
        const bool slides =
            foe.act == Act::Stunned && foe.health > 0 && world.stepsSince(foe.hurtTick) > kStunSteps / 2;
        if (foe.kind == FoeKind::SpiderQueen && slides &&
            overlaps(pod.body.circle(), foe.body.circle(), -30)) {
            knock(world, foe, direction(foe.body.at - pod.body.at) * 520);
            return true;
        }
        if (isBoss(foe.kind) || !isSolid(foe) || !isIn(foe)) continue;
        rout(world, foe);
        return true;
    }
    if (Prop* boulder = nearest(world.props, pod.body.at, [&](const Prop& prop) {
            return prop.kind == PropKind::Boulder && isIn(prop);
        })) {
        sendHome(world, *boulder);
        return true;
    }
    const auto eaten =
        std::erase_if(world.eggs, hasFallenIn) + std::erase_if(world.larvae, [&](const Larva& larva) {
            return hasFallenIn(larva) && world.tick >= larva.safeUntilTick;
        });
    for (std::size_t i = 0; i < eaten; ++i) countLoss(world, pod.body.at);
    return eaten > 0;
}

}  // namespace

void placeProps(World& world) {
    for (const PropPlan& plan : world.level->props) {
        world.props.push_back({.body = newBody(world, plan.at, radiusOf(plan.kind)),
                               .kind = plan.kind,
                               .axis = plan.axis,
                               .plan = world.props.size()});
    }
    world.gateOpenUntil.resize(world.level->gates.size());
    world.gateSunk.resize(world.level->gates.size());
}

void rollProps(World& world) {
    for (Prop& prop : world.props) {
        if (prop.kind == PropKind::Boulder || prop.kind == PropKind::Log)
            drive(world, prop.body, {}, prop.kind == PropKind::Log ? kLogDrag : kBoulderDrag);
    }
}

void workProps(World& world) {
    for (Prop& prop : world.props) {
        if (prop.kind == PropKind::Plate) workPlate(world, prop);
        if (prop.kind != PropKind::Pod || world.stepsSince(prop.busyTick) < kChewSteps ||
            !feedPod(world, prop))
            continue;
        prop.busyTick = world.tick;
        world.note(DeedKind::Snapped, prop.body.at);
    }
    for (std::size_t gate = 0; gate < world.gateSunk.size(); ++gate) {
        float& sunk = world.gateSunk[gate];
        if (sunk == (isOpen(world, gate) ? 0.0F : 1.0F))
            world.note(DeedKind::GateMoved, world.level->gates[gate].bars.front().from);
        sunk = std::clamp(sunk + (isOpen(world, gate) ? kGateSinking : -kGateSinking), 0.0F, 1.0F);
    }
}

bool isWhole(const World& world, const Prop& stone) {
    return world.stepsSince(stone.busyTick) >= kRegrowSteps;
}

bool isOpen(const World& world, std::size_t gate) {
    return world.tick < world.gateOpenUntil[gate];
}

void sendHome(World& world, Prop& boulder) {
    boulder.body.at = boulder.body.before = world.level->props[boulder.plan].at;
    boulder.body.velocity = {};
    boulder.body.bornTick = world.tick;
    world.events.push_back({herd::EventKind::Laid, boulder.body.at});
}

}  // namespace bullwark::campaign
