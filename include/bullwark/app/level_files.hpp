#pragma once

#include <filesystem>
#include <string_view>

#include "bullwark/mode/round.hpp"

namespace bullwark {

/// The mode that a map is for: Burrow if it has a collisions layer or a door, or cannot be read at all.
std::string_view modeOfFile(const std::filesystem::path& file);

/// Prints the report of `bullwark check`, and returns whether the map is a playable level. Throws if it
/// cannot be read.
bool checkFile(const std::filesystem::path& file);

}  // namespace bullwark
