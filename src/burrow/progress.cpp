#include "bullwark/burrow/progress.hpp"

#include <algorithm>
#include <string>

#include "bullwark/burrow/rules.hpp"

namespace bullwark::burrow {

namespace {

constexpr int kMaxSavedSteps = 100 * 3600 * kStepsPerSecond;

std::string makeEmptiedKey(const Room& room) {
    return "emptied/" + room.name;
}

/// The level may have been edited, so a saved entrance counts only if a door still leads to it.
Vec2 findEntrance(const Level& level, std::size_t roomIndex, const Bookmark& bookmark) {
    const auto getCoordinate = [&](std::string_view name) {
        return static_cast<float>(bookmark.figure(name, -1000, 10'000));
    };
    const Vec2 saved{getCoordinate("entrance_x"), getCoordinate("entrance_y")};
    for (const Room& room : level) {
        for (const Door& door : room.doors) {
            if (door.room == roomIndex && distance(door.arrival, saved) < 2) return door.arrival;
        }
    }
    return level[roomIndex].start;
}

}  // namespace

std::optional<std::size_t> findRoom(const Level& level, std::string_view name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(level, name, &Room::name) - level.begin());
    return index < level.size() ? std::optional{index} : std::nullopt;
}

Bookmark makeBookmark(const World& world) {
    Bookmark bookmark{world.room().name,
                      {{"steps", world.playedSteps}, {"tumbles", world.tumbles}, {"eggs", world.eggs}}};
    if (world.entrance != world.room().start) {
        bookmark.figures["entrance_x"] = static_cast<int>(world.entrance.x);
        bookmark.figures["entrance_y"] = static_cast<int>(world.entrance.y);
    }
    for (std::size_t i = 0; i < world.level->size(); ++i) {
        if ((world.emptiedRooms >> i & 1U) != 0) bookmark.figures[makeEmptiedKey((*world.level)[i])] = 1;
    }
    return bookmark;
}

std::optional<World> resumeWorld(const Level& level, const Bookmark& bookmark) {
    const std::optional<std::size_t> roomIndex = findRoom(level, bookmark.place);
    if (!roomIndex) return std::nullopt;
    World world{.level = &level,
                .playedSteps = bookmark.figure("steps", 0, kMaxSavedSteps),
                .tumbles = bookmark.figure("tumbles", 0, kMaxSavedSteps),
                .eggs = bookmark.figure("eggs", 0, static_cast<int>(level.size())),
                .roomIndex = *roomIndex,
                .entrance = findEntrance(level, *roomIndex, bookmark)};
    for (std::size_t i = 0; i < level.size(); ++i) {
        if (bookmark.figure(makeEmptiedKey(level[i]), 0, 1) == 1) world.emptiedRooms |= std::uint64_t{1} << i;
    }
    resetRoom(world);
    return world;
}

}  // namespace bullwark::burrow
