#include "bullwark/campaign/scenery_layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "bullwark/campaign/level.hpp"
#include "bullwark/campaign/view.hpp"
#include "bullwark/core/hash.hpp"

namespace bullwark::campaign {

namespace {

/// Limits the number of sprites in each cell of a grid.
class DensityLimit {
public:
    DensityLimit(float cellSize, int maxCount) : cellSize_(cellSize), maxCount_(maxCount) {}

    bool tryAdd(Vec2 position) {
        return ++counts_[{std::floor(position.x / cellSize_), std::floor(position.y / cellSize_)}] <=
               maxCount_;
    }

private:
    float cellSize_;
    int maxCount_;
    std::map<std::pair<float, float>, int> counts_;
};

void addWallClumps(const Level& level, SceneryLayout& layout) {
    constexpr float kSpacing = 38;
    DensityLimit limit(kSpacing, 3);
    Random random;
    for (const physics::Wall& wall : level.walls) {
        forEachAlong(wall.from, wall.to, kSpacing, [&](Vec2 position, int) {
            const int variantIndex = random.below(64);
            const Vec2 jitter = random.pointIn({-4, -3, 4, 3});
            if (limit.tryAdd(position))
                layout.wallClumps.push_back({position + jitter, position.y, variantIndex});
        });
    }
}

void addGatePosts(const Level& level, SceneryLayout& layout) {
    constexpr float kSpacing = 30;
    DensityLimit limit(kSpacing, 3);
    for (std::size_t gateIndex = 0; gateIndex < level.gates.size(); ++gateIndex) {
        for (const physics::Wall& bar : level.gates[gateIndex].bars) {
            forEachAlong(bar.from, bar.to, kSpacing, [&](Vec2 position, int) {
                if (limit.tryAdd(position)) layout.gatePosts.push_back({position, gateIndex});
            });
        }
    }
}

void addRipples(const Level& level, SceneryLayout& layout) {
    DensityLimit limit(48, 4);
    Random random;
    for (const auto& [bed, speed] : level.streams) {
        const Vec2 flow = direction(bed.to - bed.from);
        const Vec2 velocity = flow * std::min(speed, 90.0F);
        forEachAlong(bed.from, bed.to, 16, [&](Vec2 centre, int) {
            const float phase = random.in({0, 1});
            const Vec2 position = centre + perpendicular(flow) * random.in({-44, 44});
            if (limit.tryAdd(position)) layout.ripples.push_back({position, velocity, phase});
        });
    }
}

std::uint64_t computeTerrainHash(const Level& level) {
    Hasher hasher;
    for (const auto& [surface, box, axis] : level.patches) hasher.add(surface, box, axis);
    for (const Stream& stream : level.streams) hasher.add(stream.bed.from, stream.bed.to);
    return hasher.value();
}

}  // namespace

SceneryLayout layOutScenery(const Level& level) {
    SceneryLayout layout{.terrainHash = computeTerrainHash(level)};
    addWallClumps(level, layout);
    addGatePosts(level, layout);
    addRipples(level, layout);
    DensityLimit havenLimit(kHavenRadius, 1);
    for (const Vec2 haven : level.havens) {
        if (havenLimit.tryAdd(haven)) layout.havens.push_back(haven);
    }
    return layout;
}

}  // namespace bullwark::campaign
