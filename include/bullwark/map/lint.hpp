#pragma once

#include <array>
#include <string_view>

#include "bullwark/map/inspection.hpp"

namespace bullwark::map {

// Warnings that every game gives, for content that it would otherwise ignore in silence.

/// Names of the layers that Burrow reads tiles from.
inline constexpr std::array<std::string_view, 3> kRoomLayerRoles{"collisions", "platforms", "hazards"};

/// Call it after all reading. It covers layers' names, objects without a class, and unread properties.
void warnOfUnusedContent(const Map& map, bool isRoom, Inspection& inspection);

/// For an object of which the game uses only the position. A shape larger than `maxMarkerSize` is taken to be
/// meant as a size.
void warnOfIgnoredGeometry(const Map& map, const Object& object, float maxMarkerSize, Inspection& inspection);

/// For an object that the game takes to be the ellipse within its box.
void warnUnlessEllipse(const Object& object, Inspection& inspection);

}  // namespace bullwark::map
