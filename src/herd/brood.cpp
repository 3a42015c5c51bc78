#include "bullwark/herd/brood.hpp"

#include <algorithm>

#include "bullwark/herd/collisions.hpp"

namespace bullwark::herd {
namespace {

bool isInForest(const Body& body, const Tuning& tuning) {
    return body.at.y < tuning.forestEdge;
}

bool isClear(const World& world, Circle place) {
    bool clear = true;
    forEachBody(world, [&](Kind, const Body& body) { clear = clear && !overlaps(place, body.circle()); });
    return clear;
}

void countRescue(World& world) {
    if (world.outcome != Outcome::Playing) return;
    if (++world.saved < world.tuning.quota) return;
    world.outcome = world.lost <= world.tuning.lossesAllowed ? Outcome::Won : Outcome::Lost;
}

}  // namespace

void layEgg(World& world) {
    const Tuning& tuning = world.tuning;
    world.stepsUntilEgg = std::max(world.stepsUntilEgg - 1, 0);
    if (world.outcome != Outcome::Playing || world.stepsUntilEgg > 0 ||
        std::ssize(world.eggs) >= tuning.maxEggs) {
        return;
    }
    constexpr int kTriesPerStep = 50;  // On a field too crowded for that, the next step tries again.
    for (int tries = 0; tries < kTriesPerStep; ++tries) {
        const Circle place{world.random.pointIn(tuning.eggArea), tuning.eggRadius};
        if (!isClear(world, place)) continue;
        world.eggs.push_back({.body = newBody(world, place.centre, place.radius),
                              .stepsLeft = tuning.hatchSteps,
                              .look = world.random.below(tuning.eggLooks)});
        world.events.push_back({EventKind::Laid, place.centre});
        world.stepsUntilEgg = tuning.laySteps;
        return;
    }
}

void hatchEggs(World& world) {
    const Tuning& tuning = world.tuning;
    const auto isDue = [&](const Egg& egg) { return egg.stepsLeft <= 0 || isInForest(egg.body, tuning); };
    for (Egg& egg : world.eggs) {
        --egg.stepsLeft;
        if (!isDue(egg)) continue;
        world.larvae.push_back({.body = newBody(world, egg.body.at, tuning.larvaRadius),
                                .speed = world.random.in(tuning.larvaSpeed),
                                .look = world.random.below(tuning.larvaLooks)});
        world.events.push_back({EventKind::Hatched, egg.body.at});
    }
    std::erase_if(world.eggs, isDue);
}

void moveLarvae(World& world, std::span<const Circle> blockers) {
    const Rect bounds = boundsOf(Kind::Larva, world.tuning);
    for (Larva& larva : world.larvae) {
        larva.body.at +=
            larva.slide.steer(larva.body.circle(), {0, -larva.speed * kStepSeconds}, blockers, bounds);
    }
}

void rescueLarvae(World& world) {
    const auto isSafe = [&](const Larva& larva) { return isInForest(larva.body, world.tuning); };
    for (const Larva& larva : world.larvae) {
        if (!isSafe(larva)) continue;
        world.events.push_back({EventKind::Saved, larva.body.at, larva.look});
        countRescue(world);
    }
    std::erase_if(world.larvae, isSafe);
}

void eatLarvae(World& world) {
    for (const auto& [eater, eaten] : world.contacts) {
        if (!isKind(eater, Kind::Enemy) || !isKind(eaten, Kind::Larva)) continue;
        const Larva* larva = findById(world.larvae, eaten.id);
        Enemy* enemy = findById(world.enemies, eater.id);
        if (larva == nullptr || enemy == nullptr) continue;  // Saved, or taken by another, in this very step.
        enemy->ateTick = world.tick;
        world.events.push_back({EventKind::Eaten, larva->body.at, larva->look});
        world.larvae.erase(world.larvae.begin() + (larva - world.larvae.data()));
        if (world.outcome == Outcome::Playing) {
            ++world.lost;
            world.lostTick = world.tick;
        }
    }
}

}  // namespace bullwark::herd
