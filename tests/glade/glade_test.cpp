#include "bullwark/glade/rules.hpp"
#include "support/driver.hpp"

using namespace bullwark;
using namespace bullwark::glade;

namespace {

struct Meadow {
    World world = newWorld({.seed = 1, .destinations = {{"ravens"}, {"haunt"}}});

    void run(int steps, const PlayerInput& input = {}) {
        for (int i = 0; i < steps; ++i) step(world, input);
    }
};

}  // namespace

TEST_CASE_METHOD(Meadow, "The owlbear walks at 180 sideways and 60% of that up and down, below y = 200") {
    run(60, {.steer = {1, 0}});
    CHECK(world.owlbear.at == Vec2{820, 460});
    run(60, {.steer = {0, 1}});
    CHECK(world.owlbear.at.y == about(568));
    run(600, {.steer = {1, -1}});
    CHECK(world.owlbear.at == Vec2{1240, 200});
}

TEST_CASE_METHOD(Meadow, "The owlbear's feet keep time with the ground, and stop at an edge") {
    world.mushrooms.assign(2, {.at = {0, 0}});
    run(65, {.steer = {-1, 0}});
    CHECK(world.owlbear.cycles == about(2));
    run(300, {.steer = {-1, 0}});
    CHECK(world.owlbear.cycles == world.owlbear.cyclesBefore);
}

TEST_CASE_METHOD(Meadow, "Ten plants stand about, and rustle when brushed") {
    REQUIRE(world.plants.size() == 10);
    world.owlbear.at = world.plants[0].at;
    run(5);
    CHECK(world.plants[0].rustledTick == kLongAgo);
    run(1, {.steer = {1, 0}});
    CHECK(world.plants[0].rustledTick == 6);
}

TEST_CASE_METHOD(Meadow, "The leaves draw aside while the pointer is in the window") {
    run(60, {.pointerInside = true});
    CHECK(world.leavesParted == 1);
    run(60);
    CHECK(world.leavesParted == 0);
}

TEST_CASE_METHOD(Meadow, "Ten mushrooms make the owlbear full grown, and end the stroll") {
    while (!world.isOver() && world.tick < 3600) run(1, goodInput(world));
    CHECK(sizeAfter(static_cast<float>(world.eaten)) == about(1));
    CHECK(world.mushrooms.empty());
}

TEST_CASE_METHOD(Meadow,
                 "A gate takes one who walks up into it or is sent there, and not one who strolls past") {
    world.owlbear.at = {100, 205};
    run(400, {.steer = {1, 0}});
    CHECK_FALSE(world.gateEntered);
    run(400, {.point = world.gates[0].at - Vec2{0, 60}});
    CHECK(world.gateEntered == 0U);
}

TEST_CASE("The Glade shows the player's bests and moths, and its gates start the other games") {
    const TempFolder folder;
    writeFile(
        folder / "profile.json",
        R"({"version": 1, "hatchlings_saved": 60, "bests": {"haunt": [{"score": 77, "lost": 0, "steps": 3600}]}})");
    Driver driver({.mode = "glade", .profileFolder = folder.path()});
    CHECK(driver.shows("77 points"));
    CHECK(driver.session().round.mode().result().figures.at(1).value == "60");
    driver.click("Haunt");
    driver.wait(300);
    CHECK(driver.session().round.entry().name == "haunt");
}
