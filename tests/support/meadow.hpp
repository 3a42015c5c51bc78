#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/rules.hpp"

namespace bullwark::campaign {

/// An open field with a haven far to the east, for one rule at a time. Change `level`, and then `begin`.
struct Meadow {
    Level level{.size = {2560, 1440},
                .walkable = {30, 190, 2530, 1410},
                .quota = 99,
                .lossesAllowed = 99,
                .start = {600, 700},
                .havens = {{2400, 700}}};
    World world;
    Workspace workspace;
    std::vector<DeedKind> deeds;

    Meadow() { begin(); }

    void begin(Perks perks = {}) {
        level.lairs.resize(std::max<std::size_t>(level.lairs.size(), 1),
                           {.at = {100, 300}, .firstStep = 1'000'000});
        survey(level);
        world = newWorld(level, 1, 1, perks);
    }

    void hold(const PlayerInput& input, int steps) {
        for (int i = 0; i < steps; ++i) {
            step(world, std::span{&input, 1}, workspace);
            for (const Deed& deed : world.deeds) deeds.push_back(deed.kind);
        }
    }

    void wait(int steps) { hold({}, steps); }

    /// Returns whether it came about within twenty seconds.
    template <class Condition>
    bool waitUntil(Condition condition) {
        for (int i = 0; i < 20 * kStepsPerSecond && !condition(); ++i) wait(1);
        return condition();
    }

    void charge(Vec2 way, int windUpSteps = kWindUpSteps) {
        hold({.steer = way, .action = true}, windUpSteps);
        wait(36);
    }

    /// Puts the bull a short dash west of a place, and charges at it.
    void chargeAt(Vec2 place) {
        bull().body.at = place - Vec2{170, 0};
        charge({1, 0}, 10);
    }

    Foe& addRoaming(FoeKind kind, Vec2 at) {
        Foe& foe = addFoe(world, kind, at);
        foe.act = Act::Roaming;
        return foe;
    }

    Bull& bull() { return world.bulls.front(); }
    Foe& foe() { return world.foes.front(); }
    bool hasSeen(DeedKind deed) const { return std::ranges::contains(deeds, deed); }
};

}  // namespace bullwark::campaign
