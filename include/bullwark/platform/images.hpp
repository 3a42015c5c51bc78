#pragma once

#include <filesystem>

#include "bullwark/platform/sdl.hpp"

namespace bullwark::platform {

/// Throws if the file cannot be decoded.
Surface loadImage(const std::filesystem::path& file);

void checkImage(const std::filesystem::path& file);

}  // namespace bullwark::platform
