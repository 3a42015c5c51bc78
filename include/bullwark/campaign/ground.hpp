#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

/// What the ground at one place does to whatever is on it.
struct Footing {
    float pace = 1;  ///< Mud slows.
    float grip = 1;  ///< Ice slides.
    Vec2 current{};

    bool operator==(const Footing&) const = default;
};

Footing footingAt(const Level& level, Vec2 at);

/// Brings a body's velocity toward `wanted`, as fast as its strength and the ground allow. `strength` is an
/// acceleration. To roll to a stop is to want nothing.
void drive(const World& world, Body& body, Vec2 wanted, float strength);

bool isWarm(const World& world, Vec2 at);
inline constexpr float kWarmthRadius = 150;

/// Whether a firefly shines there. Ghosts cannot bear it.
bool isLit(const World& world, Vec2 at);
inline constexpr float kFireflyRadius = 105;
Vec2 placeOf(const Firefly& firefly, float ageSteps);

}  // namespace bullwark::campaign
