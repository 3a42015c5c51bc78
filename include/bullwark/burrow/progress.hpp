#pragma once

#include <optional>
#include <string_view>

#include "bullwark/burrow/world.hpp"
#include "bullwark/mode/bookmark.hpp"

namespace bullwark::burrow {

std::optional<std::size_t> findRoom(const Level& level, std::string_view name);

/// All that restarting the current room keeps.
Bookmark makeBookmark(const World& world);

/// Nothing if `level` has no room of the bookmark's name.
std::optional<World> resumeWorld(const Level& level, const Bookmark& bookmark);

}  // namespace bullwark::burrow
