#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bullwark/physics/bodies.hpp"

namespace bullwark::campaign {

/// Knows the way between any two places on a field, round all that never moves.
///
/// It searches once for each neighbourhood that is asked for, and remembers the answer. The answers follow
/// from the field alone, so they are no part of a snapshot.
class Routes {
public:
    static constexpr float kCell = 32;

    Routes() = default;
    /// `shunned` are crossed only if there is no other way. `destinations` are for `findNearestDestination`.
    Routes(const Rect& area, std::span<const physics::Wall> solids, std::span<const Circle> shunned,
           std::span<const Vec2> destinations);

    /// A unit vector.
    Vec2 wayTo(Vec2 from, Vec2 goal) const;
    /// Roughly. It is `kFar` if walls part the two.
    float lengthOf(Vec2 from, Vec2 goal) const;
    /// The index of the destination with the shortest route, or the first of several. It takes constant time.
    std::size_t findNearestDestination(Vec2 from) const;
    /// Whether a walker could go straight.
    bool isOpen(Vec2 from, Vec2 to) const;

private:
    using Cost = std::uint16_t;
    static constexpr Cost kNever = 0xffff;

    int cellAt(Vec2 point) const;
    Vec2 centreOf(int cell) const;
    int openCellNear(Vec2 point) const;
    std::span<const Cost> costsTo(Vec2 goal) const;
    /// Dijkstra's algorithm from all `goals` at once. `goalIndices`, unless empty, receives each cell's
    /// nearest.
    void search(std::span<const int> goals, std::span<Cost> costs, std::span<int> goalIndices = {}) const;
    /// `cost` is no greater than the cell's.
    void relax(std::size_t cell, int cost, int goalIndex, std::span<Cost> costs,
               std::span<int> goalIndices) const;
    int nextCell(int cell, std::span<const Cost> costs) const;

    Rect area_{};
    int columns_ = 0;  ///< With a closed cell at each end, and likewise a closed row above and below.
    std::vector<std::uint8_t> effort_;      ///< Of entering each cell. 0 is closed.
    std::vector<int> nearestDestinations_;  ///< For each cell.
    mutable std::vector<int> slotOfGoal_;
    mutable std::vector<int> goalInSlot_;
    mutable std::size_t nextSlot_ = 0;
    mutable std::vector<Cost> costs_;
    mutable std::vector<std::pair<int, int>> frontier_;
};

}  // namespace bullwark::campaign
