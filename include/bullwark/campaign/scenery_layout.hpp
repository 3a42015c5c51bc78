#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bullwark/core/geometry.hpp"

namespace bullwark::campaign {

struct Level;

/// The sprites that show a level's lines and havens. Where these pile up, those that would be hidden are left
/// out, so that their number follows the field's area.
struct SceneryLayout {
    struct WallClump {
        Vec2 position{};
        float depth = 0;
        int variantIndex = 0;
    };
    struct GatePost {
        Vec2 position{};
        std::size_t gateIndex = 0;
    };
    struct Ripple {
        Vec2 position{};
        Vec2 velocity{};
        float phase = 0;
    };

    std::vector<WallClump> wallClumps{};
    std::vector<GatePost> gatePosts{};
    std::vector<Ripple> ripples{};
    std::vector<Vec2> havens{};
    std::uint64_t terrainHash = 0;  ///< Of the patches and streams.
};

SceneryLayout layOutScenery(const Level& level);

}  // namespace bullwark::campaign
