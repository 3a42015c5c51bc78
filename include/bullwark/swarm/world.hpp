#pragma once

#include <vector>

#include "bullwark/campaign/world.hpp"

namespace bullwark::swarm {

inline constexpr Vec2 kBeachSize{2560, 1440};
inline constexpr float kForestEdge = 2400;
inline constexpr int kUsualCount = 10'000;
inline constexpr int kGoalPercent = 60;
inline constexpr int kTideSteps = 120 * kStepsPerSecond;
inline constexpr int kHatchingSteps = 6 * kStepsPerSecond;
inline constexpr float kPitRadius = 72;
/// Then the boulder has sunk through, and turns up where it first lay.
inline constexpr int kPlugSteps = 35 * kStepsPerSecond;
inline constexpr int kFurrowSteps = 12 * kStepsPerSecond;

/// The beach is divided into cells, each of which tells the crowd in it where to go.
inline constexpr float kCell = 32;
inline constexpr auto kColumns = static_cast<std::size_t>(kBeachSize.x / kCell);
inline constexpr auto kRows = static_cast<std::size_t>(kBeachSize.y / kCell);

inline std::size_t cellAt(Vec2 point) {
    const Vec2 cell = Rect{0, 0, kColumns - 1, kRows - 1}.clamp(point / kCell);
    return static_cast<std::size_t>(cell.y) * kColumns + static_cast<std::size_t>(cell.x);
}

constexpr Vec2 centreOf(std::size_t cell) {
    const std::size_t row = cell / kColumns;
    return Vec2{static_cast<float>(cell % kColumns) + 0.5F, static_cast<float>(row) + 0.5F} * kCell;
}

/// All that never changes in a round.
struct Beach {
    campaign::Level level{};
    std::vector<Vec2> pits{};
    /// For each cell, toward the forest. Hatchlings know of rocks, but not of pits.
    std::vector<Vec2> ways{};
};

struct Hatchling {
    int id = 0;
    Vec2 at{};
    Vec2 velocity{};

    Vec2 before{};
};

struct Pit {
    Vec2 at{};
    bool plugged = false;
    int pluggedTick = kLongAgo;
    std::size_t boulder = 0;  ///< The plan of the one that plugs it.
};

/// Where a bull has walked, the crowd follows for a while.
struct Furrow {
    Vec2 way{};
    int tick = kLongAgo;
};

/// The campaign's bulls, enemies and props, among a crowd.
struct World : campaign::World {
    const Beach* beach = nullptr;
    int count = 0;
    int hatched = 0;
    float hatchlingRadius = 0;
    std::vector<Hatchling> crowd{};
    std::vector<Pit> pits{};
    std::vector<Furrow> furrows{};  ///< For each cell.

    // Only seen and heard.
    int fellTick = kLongAgo;

    int percentOf(int hatchlings) const { return hatchlings * 100 / count; }
};

}  // namespace bullwark::swarm
