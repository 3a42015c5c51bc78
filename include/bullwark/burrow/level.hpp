#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bullwark/draw/map_art.hpp"
#include "bullwark/map/load_report.hpp"

namespace bullwark::burrow {

inline constexpr float kTile = 64;
inline constexpr int kColumns = 16;
inline constexpr int kRows = 9;
inline constexpr Rect kRoomArea{0, 0, (kColumns * kTile), (kRows * kTile)};
inline constexpr FieldView kView{kScreen.width() / kRoomArea.width()};
inline constexpr Vec2 kCalfSize{50, 53};

constexpr Rect standingAt(Vec2 feet, Vec2 size) {
    return {feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
}

constexpr Vec2 footOf(const Rect& box) {
    return {box.centre().x, box.bottom};
}

enum class Kind : std::uint8_t { Egg, Toad, Spider, Spring, Crumble, Crate, Lift, Draught };
inline constexpr std::array<std::string_view, 8> kKindNames{"egg",     "toad",  "spider", "spring",
                                                            "crumble", "crate", "lift",   "draught"};

/// Where a thing is follows from the room's clock alone, so it has no motion to store.
struct Thing {
    Kind kind{};
    Rect home{};
    Vec2 travel{};  ///< To the far end of its beat.
    int periodSteps = 1;
    int headStartSteps = 0;
};

struct Door {
    Rect box{};
    std::size_t room = 0;
    Vec2 arrival{};
    bool locked = false;  ///< Until the room's egg has been found.
    bool finishes = false;
};

struct Room {
    std::string name{};  ///< Its path from the first room's directory, without the extension.
    std::string hint{};
    Vec2 start{};
    std::vector<Rect> solids{};
    std::vector<Rect> ledges{};  ///< Solid only from above.
    std::vector<Rect> hazards{};
    std::vector<Door> doors{};
    std::vector<Thing> things{};
    std::shared_ptr<const MapArt> art{};
};

/// Rooms in the order in which doors first lead to them.
using Level = std::vector<Room>;

inline constexpr std::size_t kMaxRooms = 64;

struct LoadedLevel {
    Level rooms;
    map::LoadReport report;
};

/// Reads a room, and all that its doors lead to. Throws map::ReadError or map::Unplayable.
LoadedLevel loadLevel(const std::filesystem::path& firstRoom, const CheckImage& checkImage = {});

}  // namespace bullwark::burrow
