#pragma once

#include <cstdint>

#include "bullwark/map/map.hpp"

namespace bullwark::map {

/// Covers what the map holds, but not its path, its encoding or its objects' ids. Profiles key records by it,
/// so it must stay the same in every release.
std::uint64_t computeContentHash(const Map& map);

}  // namespace bullwark::map
