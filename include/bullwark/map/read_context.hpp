#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "bullwark/map/limits.hpp"
#include "bullwark/map/map.hpp"
#include "bullwark/map/project.hpp"
#include "bullwark/map/xml.hpp"

namespace bullwark::map {

/// What the readers of a map, its tilesets and its templates share.
struct ReadContext {
    Map& map;
    Limits& limits;
    Project project{};
    std::map<std::filesystem::path, std::optional<Vec2>> imageSizes{};

    /// Adds the properties of `node`, which is in `file`, over any of the same name.
    void readProperties(Node node, const std::filesystem::path& file, Properties& properties);

    /// For a layer, tileset or tile, whose properties no game reads.
    void warnOfProperties(Node node, std::string_view subject);

    /// The whole of an <image> in `file`. Like Tiled, it takes the size from the image file, and the stated
    /// size only if that cannot be read.
    Picture readPicture(Node image, const std::filesystem::path& file);
};

}  // namespace bullwark::map
