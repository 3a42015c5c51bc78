#pragma once

#include <vector>

#include "bullwark/campaign/level.hpp"
#include "bullwark/map/inspection.hpp"

namespace bullwark::campaign {

/// The map's objects, each at the index of what it became in the level.
struct FieldObjects {
    std::vector<const map::Object*> nests{};
    std::vector<const map::Object*> lairs{};
    std::vector<const map::Object*> props{};
};

/// Reports what cannot be reached: as problems if the field then cannot be won, and otherwise as warnings.
/// The analysis is optimistic, so a field that it accepts may still be too hard.
void validateReachability(const Level& level, const FieldObjects& objects, map::Inspection& inspection);

}  // namespace bullwark::campaign
