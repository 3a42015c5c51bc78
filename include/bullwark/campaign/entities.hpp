#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include "bullwark/campaign/level.hpp"

namespace bullwark::campaign {

// Each struct lists what affects play first. What follows its blank line is only seen and heard.

using herd::Body;
using herd::Egg;
using herd::Larva;
using herd::Shell;

inline constexpr int kNobody = -1;

enum class Move : std::uint8_t { Walk, WindUp, Dash };

struct Bull {
    Body body{};
    Vec2 heading{0, 1};  ///< A unit vector: where its horns point.
    std::optional<Vec2> target{};
    Move move = Move::Walk;
    int moveSteps = 0;  ///< Wound up so far, or left to dash.
    int cradled = kNobody;
    int cradledTick = 0;
    int bellowTick = kLongAgo;
    int bellowAskedTick = kLongAgo;
    bool owesEcho = false;
    bool walks = false;

    float nextFootfall = 0;
    int pushedTick = kLongAgo;
};

/// Every enemy goes through these, each kind in its own way.
enum class Act : std::uint8_t {
    Entering,  ///< Its lane is shown, and it is not there yet.
    Roaming,
    Telling,
    Striking,
    Full,
    Stunned,
    Gone,
};

/// What an enemy has swallowed or snatched.
struct Prey {
    int tick = 0;
    int look = 0;
    std::optional<Shell> egg{};  ///< Otherwise it is a larva.
};

struct Foe {
    Body body{};
    FoeKind kind{};
    std::size_t lair = 0;
    int health = 0;
    Act act = Act::Entering;
    int actTick = 0;
    Vec2 aim{};    ///< The place that its tell marks.
    Vec2 slide{};  ///< While it is stunned, its velocity before the solver slowed it.
    std::optional<Prey> held{};
    int hurtTick = kLongAgo;

    Vec2 facing{-1, 0};
};

struct Prop {
    Body body{};
    PropKind kind{};
    Vec2 axis{};
    int busyTick = kLongAgo;  ///< When a cap sprang, a pod shut, a plate was pressed or a stone broke.
    int bowledTick = kLongAgo;
    std::size_t plan = 0;
};

/// Ice or fire that a dash has left.
struct Trail {
    Vec2 at{};
    bool burns = false;
    int tick = 0;
};

/// In the dark, each rescue leaves a light on the field.
struct Firefly {
    Vec2 from{};
    Vec2 to{};
    int tick = 0;
};

/// Endless's upgrades. The campaign has none.
enum class Perk : std::uint8_t {
    FrostTrail,
    EmberTrail,
    Lullaby,
    Thunder,
    Echo,
    Quake,
    Ricochet,
    HairTrigger,
    Magnet,  ///< Shown as Lodestone. Profiles store it by this name.
    Piper,
    ShellHelmet,
    Twins,
    Lantern,
    Dominoes,
    WarmHeart,
    Stampede,
};
inline constexpr std::size_t kPerkCount = 16;
using Perks = std::bitset<kPerkCount>;

}  // namespace bullwark::campaign
