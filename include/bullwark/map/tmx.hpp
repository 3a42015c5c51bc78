#pragma once

#include <filesystem>

#include "bullwark/map/limits.hpp"
#include "bullwark/map/map.hpp"

namespace bullwark::map {

/// Reads an orthogonal TMX map with its tilesets and templates, but not its images. Throws ReadError.
Map readMap(const std::filesystem::path& file);

}  // namespace bullwark::map
