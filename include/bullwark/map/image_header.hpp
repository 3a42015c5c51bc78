#pragma once

#include <filesystem>
#include <optional>

#include "bullwark/core/geometry.hpp"

namespace bullwark::map {

struct ImageHeader {
    Vec2 size{};  ///< In pixels.
    bool isCmyk = false;
};

/// Reads no pixels. Nothing if the file is missing, or is neither PNG nor JPEG.
std::optional<ImageHeader> readImageHeader(const std::filesystem::path& file);

}  // namespace bullwark::map
