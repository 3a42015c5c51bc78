#include "bullwark/herd/obstacles.hpp"

#include <algorithm>

namespace bullwark::herd {
namespace {

/// A look that is not on the field yet, while there is one.
int freshLook(World& world) {
    const int looks = world.tuning.obstacleLooks;
    int look = world.random.below(looks);
    for (int tried = 1; tried < looks && std::ranges::contains(world.obstacles, look, &Obstacle::look);
         ++tried) {
        look = (look + 1) % looks;
    }
    return look;
}

}  // namespace

void placeObstacles(World& world) {
    const Tuning& tuning = world.tuning;
    for (int tries = 0; tries < tuning.obstacleTries && std::ssize(world.obstacles) < tuning.maxObstacles;
         ++tries) {
        const Circle place{world.random.pointIn(tuning.obstacleArea), tuning.obstacleRadius};
        const bool crowded = std::ranges::any_of(world.obstacles, [&](const Obstacle& other) {
            return distance(place.centre, other.body.at) < tuning.obstacleSpacing;
        });
        if (crowded || overlaps(place, world.player.body.circle())) continue;
        world.obstacles.push_back({newBody(world, place.centre, place.radius), freshLook(world)});
    }
}

void listObstacles(const World& world, std::vector<Circle>& circles) {
    circles.clear();
    for (const Obstacle& obstacle : world.obstacles) circles.push_back(obstacle.body.circle());
}

}  // namespace bullwark::herd
