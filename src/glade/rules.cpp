#include "bullwark/glade/rules.hpp"

#include <algorithm>
#include <cmath>

#include "bullwark/core/hash.hpp"

namespace bullwark::glade {
namespace {

constexpr float kStride = 180 * kStepSeconds;
constexpr float kDepth = 0.6F;          // The ground is seen at a slant, so up and down are shortened.
constexpr float kFullGrownCycle = 150;  // The ground that the baked walk covers.
constexpr int kPlants = 10;
constexpr int kPlantLooks = 6;
constexpr std::size_t kMushroomsAtOnce = 2;
constexpr int kRustleSteps = 36;
constexpr float kGateRow = 215;
constexpr Rect kMeadow{130, 330, 1150, 620};  // Clear of the gates and the HUD.

Vec2 onGround(Vec2 seen) {
    return {seen.x, seen.y / kDepth};
}

bool touches(const Owlbear& owlbear, Vec2 at, float radius) {
    return overlaps({owlbear.at, kOwlbearRadius}, {at, radius});
}

/// Somewhere with elbow room, if a few tries find such a place.
Vec2 clearSpot(World& world, float fromOwlbear) {
    Vec2 at;
    for (int tries = 0; tries < 50; ++tries) {
        at = world.random.pointIn(kMeadow);
        const auto isNear = [&](const auto& other) { return distance(other.at, at) < 100; };
        if (distance(at, world.owlbear.at) > fromOwlbear && std::ranges::none_of(world.plants, isNear) &&
            std::ranges::none_of(world.mushrooms, isNear))
            break;
    }
    return at;
}

void sprout(World& world) {
    while (world.mushrooms.size() < kMushroomsAtOnce && world.eaten + std::ssize(world.mushrooms) < kFeast) {
        world.mushrooms.push_back({world.nextId++, clearSpot(world, 250), world.tick});
        world.events.push_back({EventKind::Sprouted, world.mushrooms.back().at});
    }
}

Facing facingOf(Vec2 way) {
    if (std::abs(way.x) >= std::abs(way.y)) return way.x > 0 ? Facing::East : Facing::West;
    return way.y > 0 ? Facing::South : Facing::North;
}

void walk(World& world, const PlayerInput& input) {
    Owlbear& owlbear = world.owlbear;
    owlbear.before = owlbear.at;
    owlbear.cyclesBefore = owlbear.cycles;
    if (input.point) owlbear.target = kWalkable.clamp(*input.point);
    if (input.steer != Vec2{} || (owlbear.target && distance(*owlbear.target, owlbear.at) < 0.5F))
        owlbear.target.reset();
    if (!owlbear.target && input.steer == Vec2{}) return;

    const Vec2 move = owlbear.target ? limited(onGround(*owlbear.target - owlbear.at), kStride)
                                     : direction(input.steer) * kStride;
    owlbear.facing = facingOf(move);
    owlbear.at = kWalkable.clamp(owlbear.at + Vec2{move.x, move.y * kDepth});

    owlbear.cycles += length(onGround(owlbear.at - owlbear.before)) /
                      (kFullGrownCycle * sizeAfter(static_cast<float>(world.eaten)));
    if (std::floor(2 * owlbear.cycles) > std::floor(2 * owlbear.cyclesBefore))
        world.events.push_back({EventKind::Footfall, owlbear.at});
}

void brushPlants(World& world) {
    if (world.owlbear.at == world.owlbear.before) return;
    for (Plant& plant : world.plants) {
        if (world.tick - plant.rustledTick < kRustleSteps || !touches(world.owlbear, plant.at, kPlantRadius))
            continue;
        plant.rustledTick = world.tick;
        world.events.push_back({EventKind::Rustled, plant.at});
    }
}

void eat(World& world) {
    std::erase_if(world.mushrooms, [&](const Mushroom& mushroom) {
        if (!touches(world.owlbear, mushroom.at, kMushroomRadius)) return false;
        ++world.eaten;
        world.owlbear.ateTick = world.tick;
        world.events.push_back({EventKind::Ate, mushroom.at});
        return true;
    });
}

/// Only one who walks up into a gate goes through, and not one who strolls past.
void enterGate(World& world) {
    const Owlbear& owlbear = world.owlbear;
    const bool headsIn = owlbear.facing == Facing::North || (owlbear.target && owlbear.target->y < kGateRow);
    if (world.isOver() || world.gateEntered || !headsIn) return;
    for (std::size_t i = 0; i < world.gates.size(); ++i) {
        const bool isAimedAt = !owlbear.target || std::abs(owlbear.target->x - world.gates[i].at.x) < 60;
        if (!isAimedAt || !touches(owlbear, world.gates[i].at, kGateRadius) || owlbear.at.y > kGateRow + 10)
            continue;
        world.gateEntered = i;
        world.events.push_back({EventKind::Entered, world.gates[i].at});
    }
}

}  // namespace

World newWorld(const Start& start) {
    World world{.random = Random(start.seed),
                .particles = Particles::forSeed(start.seed),
                .moths = start.hatchlingsSaved};
    for (int i = 0; i < kPlants; ++i)
        world.plants.push_back({world.nextId++, clearSpot(world, 110), i % kPlantLooks});
    const auto count = static_cast<float>(start.destinations.size());
    for (const Destination& destination : start.destinations) {
        const float place = static_cast<float>(world.gates.size()) - (count - 1) / 2;
        world.gates.push_back({world.nextId++,
                               {kScreen.centre().x + place * std::min(210.0F, 1000 / count), kGateRow},
                               destination});
    }
    sprout(world);
    return world;
}

void step(World& world, const PlayerInput& input) {
    world.events.clear();
    ++world.tick;
    if (!world.isOver()) ++world.playedSteps;

    walk(world, input);
    brushPlants(world);
    eat(world);
    sprout(world);
    enterGate(world);

    world.leavesParted =
        std::clamp(world.leavesParted + (input.pointerInside ? 1.0F : -1.0F) / 40, 0.0F, 1.0F);
    addEffects(world);
}

std::uint64_t hashOf(const World& world) {
    Hasher hasher;
    hasher.add(world.random.state(), world.tick, world.playedSteps, world.eaten, world.owlbear.at,
               world.owlbear.facing, world.owlbear.target.value_or(Vec2{}));
    for (const Plant& plant : world.plants) hasher.add(plant.at);
    for (const Mushroom& mushroom : world.mushrooms) hasher.add(mushroom.id, mushroom.at);
    return hasher.value();
}

PlayerInput goodInput(const World& world) {
    const auto way = [&](const Mushroom& mushroom) {
        return length(onGround(mushroom.at - world.owlbear.at));
    };
    const auto nearest = std::ranges::min_element(world.mushrooms, {}, way);
    return nearest == world.mushrooms.end() ? PlayerInput{} : PlayerInput{.point = nearest->at};
}

}  // namespace bullwark::glade
