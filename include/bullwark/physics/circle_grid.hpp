#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "bullwark/core/fetch_ahead.hpp"
#include "bullwark/core/geometry.hpp"

namespace bullwark::physics {

struct Pair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    auto operator<=>(const Pair&) const = default;
};

/// Finds the circles that overlap without trying every pair. It keeps its buffers between calls.
///
/// It sorts the circles so that neighbours on the field are neighbours in memory, and speaks of them by their
/// slots in that order. Cells fit the common size. The few circles that are much larger follow in the order,
/// and get a coarser grid of their own, since one giant would otherwise put a whole crowd into one cell.
class CircleGrid {
public:
    /// Gives each item a slot, and tells `placed(slot, item)`. In a great crowd, fetching the items in this
    /// order is the dearest part of a step, so whoever needs more of them should take it then.
    template <class Item, class CircleOf, class Placed>
    void sort(std::span<const Item> items, CircleOf circleOf, Placed placed) {
        restart(items.size());
        for (std::uint32_t i = 0; i < items.size(); ++i) put(i, circleOf(items[i]));
        while (!waiting_.empty()) {
            const Tier tier = addTier();
            for (std::uint32_t slot = tier.begin; slot < items.size(); ++slot) {
                if (slot + kFetchAhead < items.size()) fetchAhead(items[order_[slot + kFetchAhead]]);
                const Item& item = items[order_[slot]];
                put(slot, circleOf(item));
                if (slot < tier.end) placed(slot, item);
            }
        }
    }

    template <class Item, class CircleOf = std::identity>
    void sort(std::span<const Item> items, CircleOf circleOf = {}) {
        sort(items, circleOf, [](std::uint32_t, const Item&) {});
    }

    /// Each pair of slots whose circles overlap, once. Where more circles are heaped on one than could ever
    /// lie round it, `thinHeaps` leaves the rest out, which keeps the time linear.
    std::span<Pair> findPairs(bool thinHeaps);

    /// For each slot, the item's index in the last sort.
    std::span<const std::uint32_t> order() const { return order_; }

    /// Calls `visit(slot)` for every circle whose box may meet `area`, and for some that are merely near.
    template <class Visit>
    void forEachNear(const Rect& area, Visit visit) const {
        for (const Tier& tier : tiers_) {
            forEachRun(tier, area, [&](std::uint32_t begin, std::uint32_t end) {
                for (std::uint32_t slot = begin; slot < end; ++slot) visit(slot);
            });
        }
    }

private:
    /// The grid of one range of sizes.
    struct Tier {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        float smallestRadius = 0;
        float largestRadius = 0;
        Vec2 origin{};
        float cellsPerUnit = 1;
        std::uint32_t columns = 0;
        std::uint32_t rows = 0;
        std::uint32_t firstCell = 0;  ///< In `cellStart_`.
    };

    void restart(std::size_t count);
    void put(std::uint32_t slot, Circle circle) {
        x_[slot] = circle.centre.x;
        y_[slot] = circle.centre.y;
        radius_[slot] = circle.radius;
    }
    Tier addTier();
    Tier planTier(std::uint32_t begin);
    void findCells(Tier tier, std::size_t end);

    // The search is in grid_pairs.cpp.
    // These write pairs from `next` on, and return their end.
    Pair* pairWithin(const Tier& tier, bool thinHeaps, Pair* next);
    Pair* pairWithLarger(const Tier& tier, bool thinHeaps, Pair* next);
    /// Makes room for `more` pairs after `next`, and returns where that now is.
    Pair* withRoom(Pair* next, std::size_t more);
    static std::size_t mostPairs(const Tier& tier, float radius, bool thinHeaps);

    /// The cells of a row are neighbours in the order, so an area is one run of slots for each row.
    template <class Visit>
    void forEachRun(const Tier& tier, const Rect& area, Visit visit) const {
        const Rect cells{0, 0, static_cast<float>(tier.columns - 1), static_cast<float>(tier.rows - 1)};
        const Vec2 margin{tier.largestRadius, tier.largestRadius};
        const Vec2 low = cells.clamp((Vec2{area.left, area.top} - margin - tier.origin) * tier.cellsPerUnit);
        const Vec2 high =
            cells.clamp((Vec2{area.right, area.bottom} + margin - tier.origin) * tier.cellsPerUnit);
        for (auto row = static_cast<std::uint32_t>(low.y); row <= static_cast<std::uint32_t>(high.y); ++row) {
            const std::uint32_t first = tier.firstCell + row * tier.columns;
            visit(cellStart_[first + static_cast<std::uint32_t>(low.x)],
                  cellStart_[first + static_cast<std::uint32_t>(high.x) + 1]);
        }
    }

    // By slot. The floats have four spare items at the end, so that four can always be read.
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> cell_;
    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> radius_;

    std::vector<std::uint32_t> waiting_;  ///< The items that no tier has taken yet. They have the last slots.
    std::vector<Tier> tiers_;
    std::vector<std::uint32_t> cellStart_;  ///< The first slot of each cell.
    std::vector<Pair> pairs_;  ///< Longer than is needed, so that a run can write before it knows.
};

}  // namespace bullwark::physics
