#pragma once

#include <set>
#include <span>
#include <vector>

#include "bullwark/core/geometry.hpp"
#include "bullwark/physics/bodies.hpp"

namespace bullwark::campaign {

/// The connected components of the positions that a circle can take among fixed solids, on a grid. It
/// overestimates: positions that it separates are certainly separated.
class FreeSpace {
public:
    FreeSpace(const Rect& area, std::span<const physics::Wall> solids, float bodyRadius);

    /// The labels of components.
    using Components = std::set<int>;

    /// Where a body that appears within `spawnArea` can end up. One that appears inside a solid is pushed
    /// out.
    Components findSpawnComponents(Circle spawnArea) const;
    Components findComponents(Circle region) const;
    /// Whether a body in one of `components` can bring its centre into `target`.
    bool canReach(const Components& components, Circle target) const;

private:
    void block(const physics::Wall& solid, float clearance);
    void labelComponent(std::size_t firstCell, int label);

    Vec2 getCellCentre(int column, int row) const;
    std::size_t getCellIndex(int column, int row) const;
    /// Inclusive, in cells.
    Rect toCellRange(const Rect& region) const;

    Rect area_;
    int columnCount_;
    int rowCount_;
    std::vector<int> labels_;  ///< With a blocked border.
};

}  // namespace bullwark::campaign
