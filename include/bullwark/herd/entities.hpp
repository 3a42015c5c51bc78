#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "bullwark/core/geometry.hpp"
#include "bullwark/mode/moment.hpp"
#include "bullwark/physics/sliding.hpp"

// Each struct lists what affects play first. What follows its blank line is only seen and heard.
namespace bullwark::herd {

/// From strongest to weakest: each pushes only those after it.
enum class Kind : std::uint8_t { Obstacle, Player, Enemy, Larva, Egg };

/// A circle where a sprite meets the ground.
struct Body {
    int id = 0;
    Vec2 at{};
    float radius = 0;
    Vec2 velocity{};             ///< Only where bodies have momentum, which in Classic they do not.
    int touchedTick = kLongAgo;  ///< When the bull was last pressing on it.

    Vec2 before{};  ///< Where it was a step ago.
    float walked = 0;
    int bornTick = 0;
    int struckTick = kLongAgo;  ///< When the bull last ran into it.

    Circle circle() const { return {at, radius}; }
};

enum class Facing : std::uint8_t { East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast };
enum class PlayerPose : std::uint8_t { Idle, Walk, Push };

struct Player {
    Body body{};
    std::optional<Vec2> target{};

    Facing facing = Facing::South;
    Vec2 heading{};  ///< Where it meant to go in the last step. Zero at rest.
    PlayerPose pose = PlayerPose::Idle;
    int pushedTick = kLongAgo;
    float nextFootfall = 0;  ///< The distance walked at which a hoof next lands.
};

struct Obstacle {
    Body body{};

    int look = 0;
};

/// Classic has only plain ones.
enum class Shell : std::uint8_t { Plain, Heavy, Twin, Cold };
inline constexpr std::array<std::string_view, 4> kShellNames{"plain", "heavy", "twin", "cold"};

struct Egg {
    Body body{};
    int stepsLeft = 0;
    Shell shell = Shell::Plain;
    int chilledSteps = 0;

    int look = 0;
};

/// To the player, a hatchling.
struct Larva {
    Body body{};
    float speed = 0;
    physics::Slide slide{};
    int leader = 0;  ///< The player whose bellow it answers, until `followsUntilTick`.
    int followsUntilTick = 0;
    int safeUntilTick = 0;
    bool helmeted = false;

    int look = 0;
    int scaredTick = kLongAgo;
};

enum class Family : std::uint8_t { Toadskin, Barkskin };

struct Enemy {
    Body body{};
    float speed = 0;
    physics::Slide slide{};

    Family family = Family::Toadskin;
    int look = 0;
    int ateTick = kLongAgo;
    int warnedTick = kLongAgo;  ///< When its lane was marked, on this trip.
};

}  // namespace bullwark::herd
