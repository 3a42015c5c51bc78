#pragma once

#include <filesystem>
#include <memory>

#include "bullwark/mode/mode.hpp"

namespace bullwark::campaign {

/// Plays one level. Throws map::ReadError or map::Unplayable.
std::unique_ptr<Mode> startLevel(const std::filesystem::path& file, const Start& start);

}  // namespace bullwark::campaign
