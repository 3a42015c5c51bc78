#pragma once

#include <filesystem>
#include <functional>

#include "bullwark/draw/canvas.hpp"

namespace bullwark::platform {

/// Draws one frame with the real renderer but no window, and saves it as a PNG file.
void saveScreenshot(const std::filesystem::path& file, const std::filesystem::path& assets,
                    const std::function<void(Canvas&)>& draw);

}  // namespace bullwark::platform
