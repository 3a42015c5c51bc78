#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "bullwark/herd/world.hpp"
#include "bullwark/mode/round.hpp"

namespace bullwark {

/// The table of games, in the order of the menu. Classic plays in `world`.
std::vector<ModeEntry> allModes(herd::World& world);

bool playsFiles(std::string_view mode);
/// A line like those of the table, for a player's map in a mode that plays them.
ModeEntry entryForFile(std::string_view mode, const std::filesystem::path& file);

}  // namespace bullwark
