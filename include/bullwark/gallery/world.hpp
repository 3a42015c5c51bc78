#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/draw/mask.hpp"
#include "bullwark/mode/particles.hpp"

// Raven Watch and Haunt are one shooting gallery with two casts.
namespace bullwark::gallery {

enum class Cast : std::uint8_t { Ravens, Haunt };
enum class Kind : std::uint8_t { Raven, ArmouredRaven, Bat, Worm, Ghost, Spider };

struct Species {
    std::string_view name;   ///< As the state spells it.
    std::string_view sheet;  ///< With `motion`, it names the clip and its masks.
    std::string_view motion;
    Vec2 size;
    int points;
    std::string_view deathSound;
};

inline constexpr std::array kSpecies{
    Species{"raven", "raven", "fly", {271, 194}, 1, "caw"},
    Species{"raven", "raven_armoured", "fly", {271, 194}, 0, "clang"},
    Species{"bat", "bat", "fly", {130, 90}, 3, "chitter"},
    Species{"worm", "worm", "move", {115, 86}, 1, "squish"},
    Species{"ghost", "ghost", "move", {130, 105}, 1, "wail"},
    Species{"spider", "spider", "move", {155, 88}, 1, "twang"},
};

constexpr const Species& speciesOf(Kind kind) {
    return kSpecies.at(std::to_underlying(kind));
}

/// Each kind's frames, as far as a shot is concerned.
using Silhouettes = std::array<std::vector<Mask>, kSpecies.size()>;

struct Target {
    int id = 0;
    Kind kind = Kind::Raven;
    Vec2 at{};  ///< Its centre.
    Vec2 velocity{};
    float scale = 1;
    float frameSeconds = 0.1F;
    float reach = 0;  ///< How far a ghost waves, or a spider drops.
    int age = 0;

    Vec2 before{};
    std::optional<int> trailColour{};

    Rect box() const { return Rect::around(at, speciesOf(kind).size * scale); }
    /// Counts up for ever.
    int frame() const { return static_cast<int>(secondsIn(age) / frameSeconds); }
};

enum class EventKind : std::uint8_t { Missed, Hit, StreakRose, StreakBroke, Escaped };

struct Event {
    EventKind kind{};
    Vec2 at{};
    Target target{};
    int points = 0;
};

struct World {
    Cast cast = Cast::Ravens;
    Random random{};
    int tick = 0;
    int nextId = 0;
    Outcome outcome = Outcome::Playing;
    int playedSteps = 0;
    int score = 0;
    int streak = 0;
    int longestStreak = 0;
    int shots = 0;
    int hits = 0;
    Vec2 crosshair = kScreen.centre();
    bool steered = false;  ///< Keys or a stick moved the crosshair last.
    int steeredSteps = 0;
    std::vector<Target> targets{};  ///< From back to front.

    std::vector<Event> events{};
    Particles particles{};
    Vec2 crosshairBefore = crosshair;
    int shotTick = kLongAgo;
    int scoredTick = kLongAgo;
};

}  // namespace bullwark::gallery
