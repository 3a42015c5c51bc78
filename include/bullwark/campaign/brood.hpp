#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

// From nest to egg to larva to haven, and the score that follows.

inline constexpr float kEggRadius = 34;
inline constexpr float kLarvaRadius = 22;
inline constexpr int kFreezingSteps = 30 * kStepsPerSecond;

void layEggs(World& world);
void moveBrood(World& world);
void hatchEggs(World& world);
void rescueLarvae(World& world);

void addEgg(World& world, Vec2 at, Shell shell);
/// It is safe for its first second.
void addLarva(World& world, Vec2 at, int look);
void countLoss(World& world, Vec2 at);

bool isCradled(const World& world, const Egg& egg);
bool isFollowing(const World& world, const Larva& larva);
/// By the way there, not as the raven flies.
Vec2 nearestHaven(const Level& level, Vec2 from);

}  // namespace bullwark::campaign
