#include "support/scene.hpp"

using namespace bullwark;
using namespace bullwark::herd;

namespace {

/// Puts a body that does not walk on the field, and returns how to find it.
int put(Scene& scene, Kind kind, Vec2 at) {
    switch (kind) {
        case Kind::Obstacle: scene.addObstacle(at); break;
        case Kind::Player: scene.bull() = at; return scene.world.player.body.id;
        case Kind::Enemy: scene.addEnemy(at, 0); break;
        case Kind::Larva: scene.addLarva(at, 0); break;
        case Kind::Egg: scene.addEgg(at); break;
    }
    return scene.world.nextId - 1;
}

Body bodyOf(const Scene& scene, int id) {
    Body found;
    forEachBody(scene.world, [&](Kind, const Body& body) {
        if (body.id == id) found = body;
    });
    return found;
}

}  // namespace

TEST_CASE_METHOD(Scene, "Who pushes whom") {
    using enum Kind;
    const auto [pusher, pushed] = GENERATE(table<Kind, Kind>({{Obstacle, Player},
                                                              {Obstacle, Enemy},
                                                              {Obstacle, Egg},
                                                              {Obstacle, Larva},
                                                              {Player, Enemy},
                                                              {Player, Egg},
                                                              {Player, Larva},
                                                              {Enemy, Egg},
                                                              {Larva, Egg}}));
    const int first = put(*this, pusher, {200, 500});
    const int second = put(*this, pushed, {250, 500});
    run(1);
    const Body stayed = bodyOf(*this, first);
    const Body moved = bodyOf(*this, second);
    CHECK(stayed.at == Vec2{200, 500});
    CHECK(moved.at == Vec2{200 + stayed.radius + moved.radius, 500});
}

TEST_CASE_METHOD(Scene, "Bodies of one kind pass through each other") {
    const Kind kind = GENERATE(Kind::Enemy, Kind::Larva, Kind::Egg);
    const int first = put(*this, kind, {200, 500});
    const int second = put(*this, kind, {210, 500});
    run(1);
    CHECK(bodyOf(*this, first).at == Vec2{200, 500});
    CHECK(bodyOf(*this, second).at == Vec2{210, 500});
}

TEST_CASE_METHOD(Scene, "The bull drives several eggs together, and is heard doing it once for each") {
    addEgg({712, 360});
    addEgg({712, 360});
    run(1, {.steer = {1, 0}});
    CHECK(count(EventKind::Nudged) == 2);
    run(30, {.steer = {1, 0}});
    CHECK(count(EventKind::Nudged) == 0);
    CHECK(world.player.pose == PlayerPose::Push);
    for (const Egg& egg : world.eggs) CHECK(egg.body.at == bull() + Vec2{70, 0});
}
