#include <algorithm>

#include "bullwark/herd/sounds.hpp"
#include "support/scene.hpp"

using namespace bullwark;
using namespace bullwark::herd;

TEST_CASE_METHOD(Scene, "An egg hatches 10 s after it was laid, into a larva on the same spot") {
    world.tuning.maxEggs = 1;
    run(60);
    REQUIRE(world.eggs.size() == 1);
    const Vec2 place = world.eggs[0].body.at;
    run(599);
    CHECK(world.larvae.empty());
    run(1);
    REQUIRE(world.larvae.size() == 1);
    CHECK(world.larvae[0].body.at == place);
    CHECK(world.larvae[0].body.radius == 30);
}

TEST_CASE_METHOD(Scene, "A larva crawls up at a speed from 60 to 120, rolled once") {
    for (int i = 0; i < 50; ++i) addEgg({200, 600}, 1);
    run(61);
    REQUIRE(world.larvae.size() == 50);
    for (const Larva& larva : world.larvae) {
        REQUIRE(larva.speed == about(90, 30));
        REQUIRE(larva.body.at.x == 200);
        REQUIRE(larva.body.at.y == about(600 - larva.speed));
    }
    CHECK(std::ranges::count(world.larvae, 0, &Larva::look) == Approx(25).margin(12));
}

TEST_CASE_METHOD(Scene, "An egg pushed into the forest hatches at once, and scores") {
    addEgg({640, 262});
    bull() = {640, 332};
    run(1, {.steer = {0, -1}});
    CHECK(world.eggs.empty());
    CHECK(count(EventKind::Hatched) == 1);
    CHECK(world.saved == 1);
}

TEST_CASE_METHOD(Scene, "A larva past y = 260 is saved, and three fireflies sway off the top") {
    addLarva({200, 261});
    run(1);
    CHECK(world.saved == 0);
    run(1);
    CHECK(world.saved == 1);
    CHECK(world.larvae.empty());

    const auto fireflies = particles("fx/firefly");
    REQUIRE(fireflies.size() == 3);
    for (const Particle& firefly : fireflies) {
        CHECK(firefly.motion == Motion::Sway);
        CHECK(firefly.positionAt(secondsIn(firefly.life)).y < -20);
    }
}

TEST_CASE_METHOD(Scene, "A larva that an enemy touches is lost, and five sparks swirl away") {
    addLarva({200, 500}, 0);
    addEnemy({261, 500});
    run(1);
    CHECK(world.lost == 0);
    run(1);
    CHECK(world.lost == 1);
    CHECK(world.larvae.empty());

    const auto sparks = particles("fx/spark");
    REQUIRE(sparks.size() == 5);
    CHECK(sparks[0].motion == Motion::Swirl);
    run(120);
    CHECK(particles("fx/spark").empty());
}

TEST_CASE_METHOD(Scene, "The round ends at 30 saved, and is won with 5 lost or fewer") {
    const auto [lost, outcome] =
        GENERATE(table<int, Outcome>({{0, Outcome::Won}, {5, Outcome::Won}, {6, Outcome::Lost}}));
    world.saved = 28;
    world.lost = lost;
    addLarva({200, 260});
    run(1);
    CHECK(world.outcome == Outcome::Playing);
    addLarva({200, 260});
    addLarva({400, 260});
    run(1);
    CHECK(world.outcome == outcome);
    CHECK(world.saved == 30);
}

TEST_CASE("After the end the world plays out, and neither counter changes") {
    Scene scene{.world = playRound(4, idleInput, [](const World&) {})};
    const World atEnd = scene.world;
    scene.addLarva({100, 700}, 0);
    scene.addEnemy({100, 700});
    for (int i = 0; i < 70 * kStepsPerSecond; ++i) {
        scene.run(1, {.point = Vec2{100, 300}});
        REQUIRE(scene.count(EventKind::Laid) == 0);
    }
    CHECK(scene.world.saved == 30);
    CHECK(scene.world.lost == atEnd.lost);
    CHECK(scene.world.playedSteps == atEnd.tick);
    CHECK(scene.world.enemies.empty());
    CHECK(scene.bull() == Vec2{100, 300});
}

TEST_CASE_METHOD(Scene, "A run of rescues climbs the scale, and a loss or a lull starts it again") {
    const auto rescueAt = [&](float x) {
        addLarva({x, 260});
        run(1);
        Cues cues;
        addCues(world, cues);
        return *std::ranges::find(cues, "rescue", &Cue::sound);
    };
    CHECK(rescueAt(100).pan < -0.8F);
    CHECK(rescueAt(1200).pan > 0.8F);
    CHECK(rescueAt(100).variant == 2);
    run(200);
    CHECK(rescueAt(100).variant == 0);
    addLarva({200, 600});
    addEnemy({200, 600});
    run(1);
    CHECK(rescueAt(100).variant == 0);
}

TEST_CASE_METHOD(Scene, "An enemy's lane is marked before it enters, and a larva in its way takes fright") {
    addEnemy({1700, 500}, 210);
    addLarva({1000, 500}, 0);
    while (count(EventKind::Warned) == 0) run(1);
    CHECK((world.enemies[0].body.at.x - 1310) / 210 == about(1.5F, 0.05F));
    while (count(EventKind::Frightened) + count(EventKind::Eaten) == 0) run(1);
    CHECK(world.lost == 0);
}
