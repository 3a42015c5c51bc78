#include "bullwark/smoke/stages.hpp"

#include <array>

#include "bullwark/mode/words.hpp"

namespace bullwark::smoke {
namespace {

using enum Kind;

constexpr std::array kOpenSea{Angler1, Angler1, Angler1, Angler2, Angler2,
                              Angler2, Lucky,   Lucky,   Lucky,   Hive};
constexpr std::array kSwarms{Drone, Drone, Drone, Drone, Drone, Drone, Drone, Angler1, Lucky};
constexpr std::array kBarrage{Torpedo, Torpedo, Torpedo, Torpedo, Angler2, Angler2, Angler1, Lucky};
constexpr std::array kWhales{Hive, Hive, Angler1, Lucky};
constexpr std::array kEscort{Lucky, Drone, Drone};

constexpr std::array kSingleRound{Stage{.deck = kOpenSea}};
constexpr std::array kVoyage{
    Stage{.title = words::kStages[0], .deck = kOpenSea, .toBeat = 60},
    Stage{.title = words::kStages[1], .entrySteps = 60, .deck = kSwarms, .toBeat = 60},
    Stage{.title = words::kStages[2], .entrySteps = 50, .deck = kBarrage, .toBeat = 70},
    Stage{.title = words::kStages[3], .entrySteps = 170, .deck = kWhales, .toBeat = 90},
    Stage{.title = words::kStages[4],
          .steps = 60 * kStepsPerSecond,
          .entrySteps = 240,
          .deck = kEscort,
          .hasBoss = true},
};

}  // namespace

std::span<const Stage> singleRound() {
    return kSingleRound;
}
std::span<const Stage> voyage() {
    return kVoyage;
}

void advanceStage(World& world) {
    if (world.outcome != Outcome::Playing) return;
    const Stage& stage = world.stage();
    ++world.playedSteps;
    if (++world.stageSteps < stage.steps) return;

    if (stage.hasBoss || world.score - world.scoreBeforeStage <= stage.toBeat) {
        world.outcome = Outcome::Lost;
    } else if (world.stageIndex + 1 == world.stages.size()) {
        world.outcome = Outcome::Won;
    } else {
        ++world.stageIndex;
        world.stageSteps = 0;
        world.scoreBeforeStage = world.score;
        world.undealt.clear();
        world.events.push_back({EventKind::StageBegan, kField.centre()});
    }
}

}  // namespace bullwark::smoke
