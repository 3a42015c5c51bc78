#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/campaign/routes.hpp"
#include "bullwark/campaign/scenery_layout.hpp"
#include "bullwark/draw/map_art.hpp"
#include "bullwark/herd/entities.hpp"
#include "bullwark/map/load_report.hpp"

namespace bullwark::campaign {

enum class Region : std::uint8_t { Forest, Marsh, Hollow, Beach };
inline constexpr std::array<std::string_view, 4> kRegionNames{"forest", "marsh", "hollow", "beach"};

enum class FoeKind : std::uint8_t {
    Toadskin,
    Barkskin,
    Worm,
    Ghost,
    Spider,
    Raven,
    ToadKing,
    Elder,
    SpiderQueen
};
inline constexpr std::array<std::string_view, 9> kFoeNames{
    "toadskin", "barkskin", "worm", "ghost", "spider", "raven", "toad_king", "elder", "spider_queen"};

constexpr bool isBoss(FoeKind kind) {
    return kind >= FoeKind::ToadKing;
}

constexpr bool flies(FoeKind kind) {
    return kind == FoeKind::Ghost || kind == FoeKind::Raven;
}

enum class PropKind : std::uint8_t { Obstacle, Boulder, Log, Cap, Plate, Pod, Brazier, Stone };
inline constexpr std::array<std::string_view, 8> kPropNames{"obstacle", "boulder", "log",     "cap",
                                                            "plate",    "pod",     "brazier", "stone"};

constexpr float radiusOf(PropKind kind) {
    constexpr std::array<float, 8> kRadii{40, 40, 24, 42, 48, 50, 26, 45};
    return kRadii.at(std::to_underlying(kind));
}

/// Whether it stands in the way and never moves.
constexpr bool isRooted(PropKind kind) {
    return kind == PropKind::Obstacle || kind == PropKind::Cap || kind == PropKind::Brazier ||
           kind == PropKind::Stone;
}

inline constexpr float kWallRadius = 26;
inline constexpr float kGateRadius = 18;
inline constexpr float kStreamRadius = 62;
inline constexpr float kHavenRadius = 78;
/// Above this lies the skyline.
inline constexpr float kHorizon = 190;
inline constexpr Vec2 kLargestField{3840, 2160};

constexpr Rect walkableIn(Vec2 size) {
    return {30, kHorizon, size.x - 30, size.y - 30};
}

struct Nest {
    Vec2 at{};
    herd::Shell shell = herd::Shell::Plain;
    int everySteps = 0;
    int firstStep = 0;
};

/// Where one kind of enemy comes from. A boss comes once.
struct Lair {
    Vec2 at{};
    FoeKind kind{};
    int everySteps = 0;
    int firstStep = 0;
    int most = 1;  ///< Alive at once, with one player.
};

struct PropPlan {
    PropKind kind{};
    Vec2 at{};
    int look = 0;
    Vec2 axis{1, 0};                           ///< Of a log.
    std::size_t gate = 0;                      ///< That a plate opens.
    std::optional<Region> region{};            ///< Whose pictures `look` indexes, if not the level's.
    std::optional<std::size_t> objectFrame{};  ///< In the level's art. It replaces `look`.
};

enum class Surface : std::uint8_t { Mud, Ice };

/// An ellipse.
struct Patch {
    Surface surface{};
    Rect box{};  ///< Before it is rotated.
    Vec2 axis{1, 0};
};

/// It flows from `bed.from` to `bed.to`.
struct Stream {
    physics::Wall bed{};
    float speed = 0;
};

struct Gate {
    std::vector<physics::Wall> bars{};
    int holdSteps = 0;  ///< How long it stays open after its plate is left.
};

/// All that never changes in a round.
struct Level {
    Region region = Region::Forest;
    Vec2 size{};
    Rect walkable{};
    std::string hint{};
    int quota = 0;
    int lossesAllowed = 0;
    int parSteps = 0;
    int bossHealth = 8;
    float foePace = 1;
    bool dark = false;
    float viewScale = 1;

    Vec2 start{};
    std::vector<Vec2> havens{};
    std::vector<Nest> nests{};
    std::vector<Lair> lairs{};
    std::vector<PropPlan> props{};
    std::vector<physics::Wall> walls{};
    std::vector<Gate> gates{};
    std::vector<Patch> patches{};
    std::vector<Stream> streams{};

    Routes routes{};
    SceneryLayout scenery{};
    std::shared_ptr<const MapArt> art{};
    map::LoadReport loadReport{};
};

/// Works out `routes` and `scenery`, once all else is in place.
void survey(Level& level);

/// Throws map::ReadError or map::Unplayable.
Level loadLevel(const std::filesystem::path& file, const CheckImage& checkImage = {});

}  // namespace bullwark::campaign
