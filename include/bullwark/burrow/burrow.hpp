#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "bullwark/mode/mode.hpp"

namespace bullwark::burrow {

/// Plays the rooms that `firstRoom` leads to, from the one named `room`, or else from the bookmark's.
std::unique_ptr<Mode> startBurrow(const std::filesystem::path& firstRoom, std::string_view room,
                                  const Start& start);

}  // namespace bullwark::burrow
