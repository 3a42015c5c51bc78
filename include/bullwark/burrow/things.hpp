#pragma once

#include "bullwark/burrow/world.hpp"

namespace bullwark::burrow {

/// `steps` are counted from when the room was set going.
Rect boxOf(const Thing& thing, float steps);
Rect boxOf(const World& world, std::size_t thing);

/// Not if it has been taken or struck, or has crumbled and not yet grown back.
bool isThere(const World& world, std::size_t thing);

/// What the calf's horns and body do to the things, and they to it. Returns whether it is hurt.
bool meetThings(World& world);

}  // namespace bullwark::burrow
