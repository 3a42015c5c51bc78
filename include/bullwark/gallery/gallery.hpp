#pragma once

#include <memory>

#include "bullwark/gallery/world.hpp"

namespace bullwark::gallery {

/// Reads the masks of one cast from the assets.
Silhouettes loadSilhouettes(const std::filesystem::path& assets, Cast cast);

std::unique_ptr<Mode> startGallery(Cast cast, const Start& start);

}  // namespace bullwark::gallery
