#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/mode/particles.hpp"

namespace bullwark::smoke {

inline constexpr Rect kField{0, 0, 1000, 500};
/// The field fills the width of the screen, under the HUD.
inline constexpr FieldView kView{1.28F, {0, 80}};
inline constexpr float kScrollSpeed = 60;
inline constexpr float kGroundY = 450;
inline constexpr int kAmmoCap = 50;

enum class Kind : std::uint8_t { Angler1, Angler2, Lucky, Hive, Drone, Moonfish, Torpedo, Boss };

struct Species {
    std::string_view name;
    Vec2 size;
    int lives;
    int points;
    Range speed;  ///< Leftward, on top of the scroll.
    int looks;
};

inline constexpr std::array kSpecies{
    Species{"angler1", {228, 169}, 5, 5, {30, 120}, 3}, Species{"angler2", {213, 165}, 6, 6, {30, 120}, 2},
    Species{"lucky", {99, 95}, 5, 15, {30, 120}, 2},    Species{"hive", {400, 227}, 20, 20, {12, 84}, 1},
    Species{"drone", {115, 95}, 3, 3, {30, 282}, 2},    Species{"moonfish", {150, 150}, 6, 5, {50, 70}, 1},
    Species{"torpedo", {90, 40}, 1, 1, {150, 220}, 1},  Species{"boss", {380, 340}, 130, 60, {40, 40}, 1},
};

constexpr const Species& speciesOf(Kind kind) {
    return kSpecies.at(std::to_underlying(kind));
}

/// One timed stretch of sea. The plain game is one stage, and the voyage is five.
struct Stage {
    std::string_view title{};
    int steps = 30 * kStepsPerSecond;
    int entrySteps = 2 * kStepsPerSecond;
    /// Enemies are dealt from this deck, shuffled. That keeps the shares, and no deal is too poor to win.
    std::span<const Kind> deck{};
    int toBeat = 80;  ///< Its own points must come to more than this, unless it has a boss to sink.
    bool hasBoss = false;
};

struct Player {
    Vec2 at{80, 250};  ///< Its centre.
    std::optional<float> targetY{};
    int ammo = 20;
    int reloadSteps = 0;
    int cooldownSteps = 0;
    int powerSteps = 0;

    Vec2 before = at;
    int rammedTick = kLongAgo;
    int firedTick = kLongAgo;

    Rect box() const { return Rect::around(at, {120, 190}); }
};

struct Shot {
    int id = 0;
    Vec2 at{};

    Vec2 before = at;

    Rect box() const { return Rect::around(at, {30, 12}); }
};

struct Enemy {
    int id = 0;
    Kind kind = Kind::Angler1;
    Vec2 at{};
    float speed = 0;
    int lives = 0;
    int age = 0;

    int look = 0;
    Vec2 before = at;
    int hitTick = kLongAgo;

    Rect box() const { return Rect::around(at, speciesOf(kind).size); }
};

/// A part knocked loose. It is only seen.
struct Gear {
    Vec2 at{};
    Vec2 velocity{};
    float floor = 0;
    int bounces = 0;
    int look = 0;
    float scale = 1;
    Vec2 before = at;
};

enum class EventKind : std::uint8_t {
    Fired,
    FiredEmpty,
    Hit,
    Wrecked,
    Rammed,
    PoweredUp,
    PoweredDown,
    Launched,
    StageBegan
};

struct Event {
    EventKind kind{};
    Vec2 at{};
    Kind enemy{};
    int points = 0;
};

struct World {
    std::span<const Stage> stages{};
    Random random{};
    int tick = 0;
    int nextId = 1;  ///< The player's is 0.
    Outcome outcome = Outcome::Playing;
    int playedSteps = 0;
    std::size_t stageIndex = 0;
    int stageSteps = 0;
    int score = 0;
    int scoreBeforeStage = 0;
    int wrecks = 0;
    int rammings = 0;
    std::vector<Kind> undealt{};
    Player player{};
    std::vector<Shot> shots{};
    std::vector<Enemy> enemies{};

    std::vector<Event> events{};
    Particles particles{};  ///< In screen units.
    std::vector<Gear> gears{};
    int scoredTick = kLongAgo;

    const Stage& stage() const { return stages[stageIndex]; }
};

}  // namespace bullwark::smoke
