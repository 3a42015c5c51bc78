#include "bullwark/physics/circle_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>

#include "bullwark/core/four.hpp"
#include "bullwark/core/random.hpp"

namespace bullwark::physics {

namespace {

/// A circle of more than this times the mean radius goes to a coarser tier.
constexpr float kTierRatio = 2.5F;

/// The least of the values, and the greatest that is under `limit`. It overwrites the spare items.
Range extentOf(std::span<float> values, float limit = std::numeric_limits<float>::max()) {
    const std::size_t count = values.size() - 4;
    std::ranges::fill(values.last(4), values.front());
    const Four none = Four::all(std::numeric_limits<float>::lowest());
    Four least = Four::all(values.front());
    Four greatest = none;
    for (std::size_t i = 0; i < count; i += 4) {
        const Four four = Four::from(&values[i]);
        least = lesser(least, four);
        greatest = greater(greatest, ifLess(four, Four::all(limit), four, none));
    }
    return {std::ranges::min(least.split()), std::ranges::max(greatest.split())};
}

/// Adds in a fixed order. The result determines the order of the pairs, and `std::reduce` rounds differently
/// in each standard library.
float computeSum(std::span<const float> values) {
    Four laneSums = Four::all(0);
    for (; values.size() >= 4; values = values.subspan(4)) laneSums = laneSums + Four::from(values.data());
    const auto [a, b, c, d] = laneSums.split();
    return std::accumulate(values.begin(), values.end(), (a + b) + (c + d));
}

}  // namespace

void CircleGrid::restart(std::size_t count) {
    // A list that has been emptied would grow by only as much as is asked, and so again at each new body.
    waiting_.reserve(std::bit_ceil(count));
    for (auto* field : {&order_, &cell_}) field->resize(count);
    for (auto* field : {&x_, &y_, &radius_}) field->resize(count + 4);
    waiting_.assign_range(std::views::iota(0U, static_cast<std::uint32_t>(count)));
    tiers_.clear();
    cellStart_.clear();
}

/// A counting sort. Circles that are too large for the tier go to one more cell, after its last.
CircleGrid::Tier CircleGrid::addTier() {
    Tier tier = planTier(static_cast<std::uint32_t>(order_.size() - waiting_.size()));
    findCells(tier, order_.size());
    const auto cells = std::span{cell_}.subspan(tier.begin);
    cellStart_.resize(std::size_t{tier.firstCell} + std::size_t{tier.columns} * tier.rows + 1);
    for (const std::uint32_t cell : cells) ++cellStart_[cell];
    cellStart_[tier.firstCell] += tier.begin;
    const auto starts = std::span{cellStart_}.subspan(tier.firstCell);
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    fetchAllAhead(std::span{order_}.subspan(tier.begin));
    // Each entry now marks its cell's end, and going backwards walks it to the start. Each item's cell
    // becomes its slot first, since in one loop every write would wait for the one before.
    for (std::uint32_t& cell : cells | std::views::reverse) cell = --cellStart_[cell];
    for (std::size_t i = 0; i < cells.size(); ++i) order_[cells[i]] = waiting_[i];

    tier.end = cellStart_.back();
    waiting_.assign(order_.begin() + tier.end, order_.end());
    return tiers_.emplace_back(tier);
}

CircleGrid::Tier CircleGrid::planTier(std::uint32_t begin) {
    const auto count = static_cast<float>(waiting_.size());
    const float meanRadius = computeSum(std::span{radius_}.subspan(begin, waiting_.size())) / count;
    const Range radii = extentOf(std::span{radius_}.subspan(begin), kTierRatio * meanRadius + 0.001F);
    const auto [left, right] = extentOf(std::span{x_}.subspan(begin));
    const auto [top, bottom] = extentOf(std::span{y_}.subspan(begin));

    // Cells grow with the emptiness of the scene, so that a stray body cannot make millions of them.
    const float mostOnASide = 4 * std::sqrt(count);
    const float needed = std::max(2 * radii.high + 0.1F, std::max(right - left, bottom - top) / mostOnASide);
    // Rounding keeps the cells in place from step to step. Otherwise the order of pairs would keep changing,
    // and a pile would tremble.
    const float cellSize = 2 * std::ceil(needed / 2);
    const float cellsPerUnit = 1 / cellSize;
    // Empty cells to the left, right and below spare the search any test for an edge.
    return {.begin = begin,
            .smallestRadius = radii.low,
            .largestRadius = radii.high,
            .origin = Vec2{std::floor(left / cellSize) - 1, std::floor(top / cellSize)} * cellSize,
            .cellsPerUnit = cellsPerUnit,
            .columns = static_cast<std::uint32_t>((right - left) * cellsPerUnit) + 5,
            .rows = static_cast<std::uint32_t>((bottom - top) * cellsPerUnit) + 3,
            .firstCell = static_cast<std::uint32_t>(cellStart_.size())};
}

void CircleGrid::findCells(Tier tier, std::size_t end) {
    const std::uint32_t lastCell = tier.firstCell + tier.columns * tier.rows;
    for (std::size_t slot = tier.begin; slot < end; ++slot) {
        const Vec2 at = (Vec2{x_[slot], y_[slot]} - tier.origin) * tier.cellsPerUnit;
        const std::uint32_t cell = tier.firstCell +
                                   static_cast<std::uint32_t>(static_cast<int>(at.y)) * tier.columns +
                                   static_cast<std::uint32_t>(static_cast<int>(std::max(1.0F, at.x)));
        cell_[slot] = radius_[slot] > tier.largestRadius ? lastCell : cell;
    }
}

}  // namespace bullwark::physics
