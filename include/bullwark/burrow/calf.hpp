#pragma once

#include <optional>

#include "bullwark/burrow/world.hpp"

namespace bullwark::burrow {

/// Sideways and then vertically. Returns the door that the calf asks to enter, if any.
std::optional<std::size_t> moveCalf(World& world, const PlayerInput& input);

}  // namespace bullwark::burrow
