#include <algorithm>
#include <span>

#include "bullwark/swarm/beach.hpp"
#include "bullwark/swarm/bot.hpp"
#include "bullwark/swarm/rules.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::swarm;

namespace {

struct Hatch {
    Beach beach;
    World world;
    campaign::Workspace workspace;

    Hatch(Seed seed, int count) : beach(layOutBeach(seed)), world(newWorld(beach, seed, 1, count)) {}

    void hold(const PlayerInput& input, int steps) {
        for (int i = 0; i < steps; ++i) step(world, std::span{&input, 1}, workspace);
    }

    int percentSavedBy(Bot bot) {
        Groundskeeper keeper;
        while (world.outcome == Outcome::Playing)
            hold(bot == Bot::Good ? keeper.next(world, 0) : PlayerInput{}, 1);
        CHECK(world.saved + world.lost == world.count);
        return world.percentOf(world.saved);
    }

    float meanDistanceFrom(Vec2 place) const {
        float total = 0;
        for (const Hatchling& hatchling : world.crowd) total += distance(hatchling.at, place);
        return total / static_cast<float>(world.crowd.size());
    }
};

}  // namespace

TEST_CASE("The full number is on the beach at once, within ten seconds") {
    const int count = GENERATE(1, 7, 10'000);
    Hatch hatch(1, count);
    for (int step = 0; step < 10 * kStepsPerSecond && std::ssize(hatch.world.crowd) < count; ++step)
        hatch.hold({}, 1);
    CHECK(std::ssize(hatch.world.crowd) == count);
    std::ranges::sort(hatch.world.crowd, {}, &Hatchling::id);
    CHECK(std::ranges::adjacent_find(hatch.world.crowd, {}, &Hatchling::id) == hatch.world.crowd.end());
}

TEST_CASE("Balance: the good bot saves at least 25 points more of the crowd than the idle bot") {
    const Seed seed = GENERATE(1U, 2U);
    CHECK(Hatch(seed, 1500).percentSavedBy(Bot::Good) >= Hatch(seed, 1500).percentSavedBy(Bot::Idle) + 25);
}

TEST_CASE("The crowd comes to a bellow") {
    Hatch called(1, 500);
    Hatch left(1, 500);
    for (Hatch* hatch : {&called, &left}) {
        hatch->hold({}, 400);
        hatch->world.bulls[0].body.at = {700, 740};
        hatch->hold({.call = hatch == &called}, 170);
    }
    CHECK(called.meanDistanceFrom({700, 740}) < left.meanDistanceFrom({700, 740}) - 30);
}

TEST_CASE("A boulder plugs a pit until it has sunk through") {
    Hatch hatch(1, 1);
    const std::size_t props = hatch.world.props.size();
    hatch.world.props.front().body.at = hatch.world.pits.front().at + Vec2{100, 0};
    hatch.hold({}, 60);
    CHECK(hatch.world.pits.front().plugged);
    hatch.hold({}, kPlugSteps);
    CHECK_FALSE(hatch.world.pits.front().plugged);
    CHECK(hatch.world.props.size() == props);
}
