#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bullwark/mode/particles.hpp"

// Each place here is where a thing meets the ground.
namespace bullwark::glade {

inline constexpr Rect kWalkable{40, 200, 1240, 710};
inline constexpr int kFeast = 10;  ///< Mushrooms to a full belly, which ends the stroll.
inline constexpr float kOwlbearRadius = 36;
inline constexpr float kPlantRadius = 40;
inline constexpr float kMushroomRadius = 22;
inline constexpr float kGateRadius = 14;

enum class Facing : std::uint8_t { East, South, West, North };

struct Owlbear {
    Vec2 at{640, 460};
    std::optional<Vec2> target{};

    Vec2 before = at;
    Facing facing = Facing::South;
    float cycles = 0;  ///< Of its walk. They follow the ground covered and its size, so its feet never slide.
    float cyclesBefore = 0;
    int ateTick = kLongAgo;
};

struct Plant {
    int id = 0;
    Vec2 at{};

    int look = 0;
    int rustledTick = kLongAgo;
};

struct Mushroom {
    int id = 0;
    Vec2 at{};

    int bornTick = 0;
};

struct Gate {
    int id = 0;
    Vec2 at{};
    Destination leadsTo{};
};

enum class EventKind : std::uint8_t { Footfall, Rustled, Ate, Sprouted, Entered };

struct Event {
    EventKind kind{};
    Vec2 at{};
};

struct World {
    Random random{};
    int tick = 0;
    int nextId = 1;  ///< The owlbear's is 0.
    int playedSteps = 0;
    int eaten = 0;
    Owlbear owlbear{};
    std::vector<Plant> plants{};
    std::vector<Mushroom> mushrooms{};
    std::vector<Gate> gates{};
    std::optional<std::size_t> gateEntered{};

    std::vector<Event> events{};
    Particles particles{};
    int moths = 0;
    float leavesParted = 0;  ///< From 0 to 1.

    bool isOver() const { return eaten >= kFeast; }
};

}  // namespace bullwark::glade
