#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bullwark/burrow/level.hpp"
#include "bullwark/core/player_input.hpp"
#include "bullwark/mode/moment.hpp"
#include "bullwark/mode/particles.hpp"

namespace bullwark::burrow {

inline constexpr float kRunSpeed = 300;
inline constexpr float kJumpSpeed = 1500;
inline constexpr float kSpringSpeed = 1950;
inline constexpr float kBounceSpeed = 1000;
inline constexpr float kDraughtSpeed = 520;
inline constexpr float kGravity = 3600;
inline constexpr float kFastestFall = 2000;
inline constexpr int kGraceSteps = 6;  ///< For a jump after a ledge, and before a landing.
inline constexpr int kButtSteps = 18;
inline constexpr int kOpeningSteps = 20;
inline constexpr int kEnteringSteps = 62;  ///< The door opens, the calf walks in, and the picture fades.
inline constexpr int kArrivingSteps = 16;
inline constexpr int kHurtSteps = 40;
inline constexpr int kCrumbleSteps = 28;
inline constexpr int kRegrowSteps = 150;

/// The player.
struct Calf {
    Vec2 at{};  ///< Its feet.
    float fallSpeed = 0;
    float facing = 1;
    int groundedTick = kLongAgo;
    int jumpAskedTick = kLongAgo;
    int buttTick = kLongAgo;
    bool askedByButton = false;  ///< Rather than by Up, which enters a door.
    bool holdsJump = false;
    bool mayCutJump = false;
    std::optional<std::size_t> lift{};  ///< The one that it stands on.

    Vec2 before{};
    float walked = 0;
    bool running = false;
    int landedTick = kLongAgo;

    Rect box() const { return standingAt(at, kCalfSize); }
};

enum class Phase : std::uint8_t { Playing, Hurt, Entering, Arriving };

enum class EventKind : std::uint8_t {
    Stepped,
    Jumped,
    Landed,
    Butted,
    Bopped,
    Smashed,
    Sprang,
    Crumbled,
    Hurt,
    Found,
    Opened,
    Rattled
};

struct Event {
    EventKind kind{};
    Vec2 at{};
};

/// A plain value, which the bot copies to look ahead.
struct World {
    const Level* level = nullptr;
    int tick = 0;
    int playedSteps = 0;
    int tumbles = 0;
    int eggs = 0;
    std::uint64_t emptiedRooms = 0;  ///< A bit for each whose egg has been carried out.
    Outcome outcome = Outcome::Playing;

    std::size_t roomIndex = 0;
    int roomTick = 0;  ///< When the room was last set going.
    Vec2 entrance{};
    std::vector<int> touchedTicks{};  ///< For each thing: when it was taken, struck, sprung or trodden on.
    bool carriesEgg = false;

    Calf calf{};
    Phase phase = Phase::Playing;
    int phaseTick = 0;
    std::size_t door = 0;  ///< The one that is being entered.

    std::vector<Event> events{};
    Particles particles{};
    int foundTick = kLongAgo;
    int arrivedTick = 0;

    const Room& room() const { return (*level)[roomIndex]; }
    bool isEmptied() const { return (emptiedRooms >> roomIndex & 1U) != 0; }
    bool isOpen(const Door& way) const { return !way.locked || carriesEgg || isEmptied(); }
};

}  // namespace bullwark::burrow
