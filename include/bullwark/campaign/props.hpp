#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

inline constexpr float kLogHalfLength = 76;
/// A body presses a plate while its centre is this near.
inline constexpr float kPlateReach = radiusOf(PropKind::Plate) + 6;
inline constexpr int kChewSteps = 2 * kStepsPerSecond;

void placeProps(World& world);
/// Boulders and logs roll to a stop.
void rollProps(World& world);
/// Plates, gates and pods act on what has come onto them.
void workProps(World& world);

/// A stone that the elder has broken grows back after a while.
bool isWhole(const World& world, const Prop& stone);
inline std::size_t gateOf(const World& world, const Prop& plate) {
    return world.level->props[plate.plan].gate;
}
bool isOpen(const World& world, std::size_t gate);
/// A boulder that has been swallowed turns up again where it began, so that no level can be made unwinnable.
void sendHome(World& world, Prop& boulder);

}  // namespace bullwark::campaign
