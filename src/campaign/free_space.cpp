#include "bullwark/campaign/free_space.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bullwark::campaign {

namespace {

constexpr float kFreeSpaceCellSize = 10;
/// Half a cell's diagonal, and the overlap that the solver allows.
constexpr float kClearanceTolerance = 10;
constexpr int kBlockedLabel = -1;
constexpr int kUnlabelled = 0;

}  // namespace

FreeSpace::FreeSpace(const Rect& area, std::span<const physics::Wall> solids, float bodyRadius)
    : area_(area),
      columnCount_(static_cast<int>(std::ceil(area.width() / kFreeSpaceCellSize)) + 1),
      rowCount_(static_cast<int>(std::ceil(area.height() / kFreeSpaceCellSize)) + 1),
      labels_(getCellIndex(columnCount_, rowCount_) + 1, kBlockedLabel) {
    for (int row = 0; row < rowCount_; ++row)
        std::fill_n(&labels_[getCellIndex(0, row)], columnCount_, kUnlabelled);
    for (const physics::Wall& solid : solids) block(solid, solid.radius + bodyRadius - kClearanceTolerance);
    int labelCount = 0;
    for (std::size_t cell = 0; cell < labels_.size(); ++cell) {
        if (labels_[cell] == kUnlabelled) labelComponent(cell, ++labelCount);
    }
}

FreeSpace::Components FreeSpace::findSpawnComponents(Circle spawnArea) const {
    constexpr float kMaxPushDistance = 400;
    // One solid can push a body through its neighbour.
    constexpr float kSecondPushDistance = 50;
    Circle search{area_.clamp(spawnArea.centre), 0};
    while (findComponents(search).empty() && search.radius < kMaxPushDistance)
        search.radius += kFreeSpaceCellSize;
    search.radius += spawnArea.radius + (search.radius > 0 ? kSecondPushDistance : kFreeSpaceCellSize);
    return findComponents(search);
}

bool FreeSpace::canReach(const Components& components, Circle target) const {
    return std::ranges::any_of(findComponents(target), [&](int label) { return components.contains(label); });
}

void FreeSpace::block(const physics::Wall& solid, float clearance) {
    const Rect cells =
        toCellRange(computeBounds(std::array{solid.from, solid.to}).expanded({clearance, clearance}));
    for (auto row = static_cast<int>(cells.top); row <= static_cast<int>(cells.bottom); ++row) {
        for (auto column = static_cast<int>(cells.left); column <= static_cast<int>(cells.right); ++column) {
            const Vec2 centre = getCellCentre(column, row);
            const float gap = distance(centre, solid.nearestTo(centre).centre) - clearance;
            if (gap < 0) labels_[getCellIndex(column, row)] = kBlockedLabel;
            column +=
                std::max(0, static_cast<int>(gap / kFreeSpaceCellSize) - 1);  // No nearer cell is blocked.
        }
    }
}

void FreeSpace::labelComponent(std::size_t firstCell, int label) {
    const auto stride = static_cast<std::size_t>(columnCount_) + 2;
    labels_[firstCell] = label;
    for (std::vector pending{firstCell}; !pending.empty();) {
        const std::size_t cell = pending.back();
        pending.pop_back();
        for (const std::size_t middle : {cell - stride, cell, cell + stride}) {
            for (const std::size_t neighbour : {middle - 1, middle, middle + 1}) {
                if (labels_[neighbour] != kUnlabelled) continue;
                labels_[neighbour] = label;
                pending.push_back(neighbour);
            }
        }
    }
}

FreeSpace::Components FreeSpace::findComponents(Circle region) const {
    region.radius += kClearanceTolerance;
    Components found;
    const Rect cells = toCellRange(Rect::around(region.centre, Vec2{2, 2} * region.radius));
    for (auto row = static_cast<int>(cells.top); row <= static_cast<int>(cells.bottom); ++row) {
        for (auto column = static_cast<int>(cells.left); column <= static_cast<int>(cells.right); ++column) {
            const int label = labels_[getCellIndex(column, row)];
            if (label != kBlockedLabel && overlaps(region, {getCellCentre(column, row)})) found.insert(label);
        }
    }

    return found;
}

Vec2 FreeSpace::getCellCentre(int column, int row) const {
    return area_.clamp(Vec2{area_.left, area_.top} +
                       Vec2{static_cast<float>(column), static_cast<float>(row)} * kFreeSpaceCellSize);
}

std::size_t FreeSpace::getCellIndex(int column, int row) const {
    return static_cast<std::size_t>(row + 1) * static_cast<std::size_t>(columnCount_ + 2) +
           static_cast<std::size_t>(column + 1);
}

Rect FreeSpace::toCellRange(const Rect& region) const {
    const Rect grid{0, 0, static_cast<float>(columnCount_ - 1), static_cast<float>(rowCount_ - 1)};
    const Rect cells = region.moved({-area_.left, -area_.top}).scaled(Vec2{1, 1} / kFreeSpaceCellSize);
    return computeBounds(
        std::array{grid.clamp({cells.left, cells.top}), grid.clamp({cells.right + 1, cells.bottom + 1})});
}

}  // namespace bullwark::campaign
