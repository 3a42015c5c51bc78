#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bullwark/map/xml.hpp"

namespace bullwark::map {

/// A tile's number across all of a map's tilesets, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;

Gid parseGid(std::string_view text);

/// The `count` cells that `holder` holds, stored as `data` says. They are one element, unless the map is
/// infinite and `holder` is a chunk.
std::vector<Gid> readCells(Node data, Node holder, std::size_t count);

}  // namespace bullwark::map
