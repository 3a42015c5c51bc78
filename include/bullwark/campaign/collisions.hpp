#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "bullwark/campaign/world.hpp"
#include "bullwark/physics/circle_solver.hpp"

namespace bullwark::campaign {

/// A phantom is an enemy that is underground, aloft or a ghost. The crowd is the Great Hatch's.
enum class Kind : std::uint8_t { Rooted, Bull, Foe, Phantom, Boulder, Log, Egg, Larva, Crowd };

constexpr physics::Kind numberOf(Kind kind) {
    return std::to_underlying(kind);
}

/// Buffers that a step reuses. Nothing in them outlasts the step.
struct Workspace {
    physics::CircleSolver solver{};
    std::vector<physics::Wall> walls{};
};

/// Starts the solver's list with the world's bodies. More may be added after them.
void addBodies(const World& world, Workspace& workspace);
/// Moves them all, and leaves who met whom in `world.contacts`.
void collide(World& world, Workspace& workspace);

}  // namespace bullwark::campaign
