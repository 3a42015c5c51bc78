#pragma once

#include <span>

#include "bullwark/burrow/room_reader.hpp"

namespace bullwark::burrow {

struct InspectedRoom {
    const RoomDraft* draft = nullptr;  ///< With its doors linked.
    map::Inspection* inspection = nullptr;
};

/// Reports what cannot be reached: as problems if the level then cannot be finished, and otherwise as
/// warnings.
void validateReachability(std::span<const InspectedRoom> rooms);

}  // namespace bullwark::burrow
