#pragma once

#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

#include "bullwark/herd/pasture.hpp"

namespace bullwark::herd {

/// Everything in a round of Classic. It is a plain value: a copy is a snapshot.
struct World : Pasture {
    int stepsUntilEgg = 0;
    Player player{};
    std::vector<Obstacle> obstacles{};
    std::vector<Enemy> enemies{};
};

/// Calls `visit(kind, body)` for every body, in the order of `Kind`.
template <std::derived_from<World> AnyWorld, class Visit>
void forEachBody(AnyWorld& world, Visit visit) {
    for (auto& obstacle : world.obstacles) visit(Kind::Obstacle, obstacle.body);
    visit(Kind::Player, world.player.body);
    for (auto& enemy : world.enemies) visit(Kind::Enemy, enemy.body);
    for (auto& larva : world.larvae) visit(Kind::Larva, larva.body);
    for (auto& egg : world.eggs) visit(Kind::Egg, egg.body);
}

constexpr bool isKind(physics::Label label, Kind kind) {
    return label.kind == std::to_underlying(kind);
}

/// Covers all that affects play, and nothing that is only seen.
std::uint64_t hashOf(const World& world);

}  // namespace bullwark::herd
