#include <array>
#include <span>
#include <string_view>

#include <fmt/format.h>

#include "bullwark/campaign/bot.hpp"
#include "bullwark/campaign/rules.hpp"
#include "bullwark/mode/shaky_hands.hpp"
#include "bullwark/mode/words.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace bullwark;
using namespace bullwark::campaign;

namespace {

constexpr Seed kSeeds = 5;

struct Tally {
    int wins = 0;
    int withinPar = 0;
    int steps = 0;
};

Tally play(std::string_view name, Bot bot) {
    const Level level = loadLevel(getAssetsDirectory() / "maps/campaign" / fmt::format("{}.tmx", name));
    Tally tally;
    Workspace workspace;
    for (Seed seed = 1; seed <= kSeeds; ++seed) {
        World world = newWorld(level, seed);
        ShakyHands hands(seed);
        while (world.outcome == Outcome::Playing && world.tick < 3 * level.parSteps) {
            PlayerInput input = bot == Bot::Idle ? PlayerInput{} : goodInput(world, 0);
            if (bot == Bot::Shaky) input = hands.perform(input);
            step(world, std::span{&input, 1}, workspace);
        }
        tally.steps += world.playedSteps;
        if (world.outcome != Outcome::Won) continue;
        ++tally.wins;
        tally.withinPar += world.playedSteps <= level.parSteps ? 1 : 0;
    }
    return tally;
}

}  // namespace

TEST_CASE("Balance: on every level the idle bot never wins, and the good bot wins four times in five") {
    int steps = 0;
    for (const words::Level& level : words::kLevels) {
        CAPTURE(level.name);
        CHECK(play(level.name, Bot::Idle).wins == 0);
        const Tally good = play(level.name, Bot::Good);
        CHECK(good.wins >= 4);
        CHECK(good.withinPar > 0);
        steps += good.steps;
    }
    CHECK(secondsIn(steps) / kSeeds > 30 * 60);
}

TEST_CASE("Balance: the shaky bot passes the first levels, and fails more often in each region") {
    std::array<int, 3> wins{};
    for (std::size_t i = 0; i < words::kLevels.size(); ++i) {
        const int won = play(words::kLevels.at(i).name, Bot::Shaky).wins;
        if (i < 3) CHECK(won == int{kSeeds});
        wins.at(i / 8) += won;
    }
    CHECK(wins[0] > wins[1]);
    CHECK(wins[1] > wins[2]);
}
