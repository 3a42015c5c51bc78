#pragma once

#include "bullwark/campaign/world.hpp"
#include "bullwark/core/player_input.hpp"

namespace bullwark::campaign {

inline constexpr float kBullRadius = 30;
inline constexpr float kWalkSpeed = 300;
inline constexpr float kDashSpeed = 900;
inline constexpr int kWindUpSteps = 36;
inline constexpr float kBellowRadius = 260;
inline constexpr int kBellowRecoverySteps = 4 * kStepsPerSecond;

/// Walks, cradles, winds up, dashes and bellows.
void steerBull(World& world, std::size_t player, const PlayerInput& input);

/// How far a dash would go if it were let loose now.
float dashLength(const World& world, const Bull& bull);

void endDash(World& world, Bull& bull);

}  // namespace bullwark::campaign
