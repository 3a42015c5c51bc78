#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/physics/bodies.hpp"
#include "bullwark/physics/pair_batches.hpp"

namespace bullwark::physics {

/// Moves bodies by their velocities for one step, and parts them by mass, with no bounce.
///
/// A step is four substeps of one pass over the pairs each, and a velocity is simply how far its body has
/// moved. Four passes without substeps cost the same and leave three times the overlap.
class MassPass {
public:
    static constexpr int kSubsteps = 4;
    /// No body leaves a step faster. It is 6.25 units a substep, which is what keeps a dash from tunnelling.
    static constexpr float kTopSpeed = 1500;
    /// Overlap that a step starts with is removed no faster than this, or a heap would explode.
    static constexpr float kMostRelief = 6;

    void run(std::span<Body> bodies, const ContactTable& table, std::span<const Wall> walls, CircleGrid& grid,
             std::vector<Contact>& contacts);

private:
    /// Four bodies that are near one wall. Spares make up the number.
    struct WallBatch {
        std::array<std::uint32_t, 4> slots;
        const Wall* wall;
    };

    void gather(std::span<const Body> bodies, CircleGrid& grid);
    std::span<const Pair> sift(std::span<Pair> pairs, const ContactTable& table);
    void nudgeCoincident(std::span<const Pair> pairs);
    void findWalls(std::span<const Wall> walls, const ContactTable& table, const CircleGrid& grid);
    void findBounds(const ContactTable& table, const CircleGrid& grid);
    void substep(int number, const ContactTable& table);
    void holdAtWalls();
    void report(std::span<const Body> bodies, std::span<const std::uint32_t> order,
                std::vector<Contact>& contacts) const;
    void scatter(std::span<Body> bodies, const ContactTable& table,
                 std::span<const std::uint32_t> order) const;

    // By slot.
    std::vector<Vec2> at_;
    std::vector<Vec2> before_;  ///< A substep ago.
    std::vector<Build> builds_;
    std::vector<Kind> kinds_;

    std::vector<Pair> watched_;
    PairBatches batches_;
    std::vector<WallBatch> nearWalls_;
    std::vector<std::uint32_t> nearBounds_;
};

}  // namespace bullwark::physics
