#pragma once

#include <vector>

#include "bullwark/burrow/world.hpp"

namespace bullwark::burrow {

/// Finds its way through any room by trying moves on copies of the world, and then plays the moves that
/// worked.
class Pathfinder {
public:
    PlayerInput next(const World& world);

private:
    std::vector<PlayerInput> plan_;  ///< Last step first.
    bool stuck_ = false;
};

}  // namespace bullwark::burrow
