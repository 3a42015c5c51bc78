#pragma once

#include <filesystem>

namespace bullwark::platform {

/// Looks from the program's own folder, wherever it was started from. Throws with the places that it tried.
std::filesystem::path findAssets();

/// Where this system keeps a player's files.
std::filesystem::path userFolder();

}  // namespace bullwark::platform
