#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/physics/circle_grid.hpp"

namespace bullwark::physics {

struct Build {
    float radius = 0;
    float inverseMass = 0;
};

/// The pairs of one step that part by mass, arranged to be solved four at a time. All arrays are by slot.
class PairBatches {
public:
    /// So many bodies must follow the real ones in each array. They fill the lanes that are left over.
    static constexpr std::size_t kSpares = 8;

    /// Sets up the spares too. Returns whether the two centres of any pair are on one spot.
    bool fill(std::span<const Pair> pairs, std::span<Vec2> at, std::span<Build> builds);

    /// Moves each pair apart until it is clear, or is `relief` further apart than at the step's start.
    void part(std::span<Vec2> at, float relief) const;

    /// Overlap acts as a spring, and a deep pile would ring. This takes out the speed at which neighbours
    /// near or leave each other, and leaves them free to slide.
    void calm(std::span<const Vec2> at, std::span<Vec2> before) const;

    struct Batch {
        std::array<std::uint32_t, 4> first;
        std::array<std::uint32_t, 4> second;
        std::array<float, 4> clearDistance;
        std::array<float, 4> startDistance;
        std::array<float, 4> firstShare;  ///< Of each correction. It is negative, since the first moves back.
    };

private:
    std::vector<Batch> batches_;
};

}  // namespace bullwark::physics
