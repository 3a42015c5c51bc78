#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "bullwark/herd/rules.hpp"
#include "support/catch.hpp"

namespace bullwark::herd {

/// A Classic field with only the bull on it, for a test to set up by hand.
struct Scene {
    World world = newWorld(1, {.maxObstacles = 0, .maxEggs = 0, .enemyCount = 0});
    Workspace workspace{};

    Vec2& bull() { return world.player.body.at; }
    void addObstacle(Vec2 at) { world.obstacles.push_back({newBody(world, at, 40)}); }
    void addEgg(Vec2 at, int stepsLeft = 600) { world.eggs.push_back({newBody(world, at, 40), stepsLeft}); }
    void addLarva(Vec2 at, float speed = 60) { world.larvae.push_back({newBody(world, at, 30), speed}); }
    void addEnemy(Vec2 at, float speed = 60) { world.enemies.push_back({newBody(world, at, 30), speed}); }

    void run(int steps, const PlayerInput& input = {}) {
        for (int i = 0; i < steps; ++i) step(world, input, workspace);
    }

    auto count(EventKind kind) const { return std::ranges::count(world.events, kind, &Event::kind); }
    std::vector<Particle> particles(std::string_view clip) const {
        std::vector<Particle> found = world.particles.all;
        std::erase_if(found, [&](const Particle& particle) { return particle.clip != clip; });
        return found;
    }
};

/// Plays a round to its end, and calls `check(world)` after each step.
template <class Play, class Check>
World playRound(Seed seed, Play play, Check check) {
    World world = newWorld(seed);
    Workspace workspace;
    while (world.outcome == Outcome::Playing && world.tick < 600 * kStepsPerSecond) {
        step(world, play(world), workspace);
        check(world);
    }
    return world;
}

inline PlayerInput idleInput(const World&) {
    return {};
}

}  // namespace bullwark::herd
