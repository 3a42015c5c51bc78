#pragma once

#include "bullwark/smoke/world.hpp"

namespace bullwark::smoke {

inline constexpr int kPowerSteps = 10 * kStepsPerSecond;
inline constexpr float kShotSpeed = 180;
inline constexpr float kShotRange = 0.8F * kField.width();
// From the player's centre.
inline constexpr Vec2 kSnout{60, -46};
inline constexpr Vec2 kTail{37, 72};

void movePlayer(Player& player, const PlayerInput& input);
void reload(World& world);
void fire(World& world, const PlayerInput& input);
void powerUp(World& world);

}  // namespace bullwark::smoke
