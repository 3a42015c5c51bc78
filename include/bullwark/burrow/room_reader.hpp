#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "bullwark/burrow/level.hpp"

namespace bullwark::burrow {

/// A room whose doors still name where they lead, since those rooms may not have been read yet.
struct RoomDraft {
    struct Link {
        const map::Object* door;
        std::string file;
        std::string start;
    };

    Room room{};
    std::vector<Link> links{};  ///< One for each door.
    std::map<std::string, Vec2> starts{};
    std::vector<std::pair<const map::Object*, Vec2>> startObjects{};
    std::vector<const map::Object*> thingObjects{};  ///< One for each thing.
};

RoomDraft readRoom(const map::Map& map, map::Inspection& inspection);

}  // namespace bullwark::burrow
