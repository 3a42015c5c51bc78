#include "bullwark/campaign/party.hpp"

#include <algorithm>
#include <cmath>

#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

namespace {

constexpr Vec2 kWidestSpread{1120, 480};  // On the screen, leaving room for the sprites and the HUD.
constexpr Vec2 kHeadroom{0, 50};
constexpr float kLeanTowardBoss = 200;
constexpr float kCameraEase = 0.12F;

Rect spreadOf(const World& world) {
    Rect box{kFar, kFar, -kFar, -kFar};
    for (const Bull& bull : world.bulls) {
        const Vec2 at = bull.body.at;
        box = {std::min(box.left, at.x), std::min(box.top, at.y), std::max(box.right, at.x),
               std::max(box.bottom, at.y)};
    }
    return box;
}

Vec2 cameraGoal(const World& world) {
    const Vec2 half = kScreen.centre() / world.level->viewScale;
    Vec2 goal = spreadOf(world).centre() - kHeadroom;
    const Foe* boss = standingBoss(world, goal);
    if (boss != nullptr && world.bulls.size() == 1)
        goal += limited((boss->body.at - kHeadroom * 4 - goal) / 2, kLeanTowardBoss);
    return Rect{half.x, half.y, world.level->size.x - half.x, world.level->size.y - half.y}.clamp(goal);
}

void leash(World& world, float Vec2::* axis, float spread) {
    const float screen = Vec2{kScreen.width(), kScreen.height()}.*axis / world.level->viewScale;
    if (spread <= kWidestSpread.*axis || world.level->size.*axis <= screen) return;
    const float middle = spreadOf(world).centre().*axis;
    for (Bull& bull : world.bulls) {
        Body& body = bull.body;
        const bool strays = std::abs(body.at.*axis - middle) >
                            std::max(kWidestSpread.*axis / 2, std::abs(body.before.*axis - middle));
        if (!strays) continue;
        body.at.*axis = body.before.*axis;
        body.velocity.*axis = 0;
    }
}

}  // namespace

void seatBulls(World& world, std::size_t players) {
    const bool isFirstSeating = world.bulls.empty();
    world.bulls.resize(std::min(world.bulls.size(), players));
    while (world.bulls.size() < players) {
        // So near that no wall can lie between. The solver then parts them.
        const Vec2 at = world.bulls.empty() ? world.level->start
                                            : world.bulls.front().body.at +
                                                  Vec2{8 * static_cast<float>(world.bulls.size()), 2};
        if (!world.bulls.empty()) world.note(DeedKind::Freed, at);
        world.bulls.push_back({.body = newBody(world, at, kBullRadius)});
    }
    if (isFirstSeating) world.camera = world.cameraBefore = cameraGoal(world);
}

void followParty(World& world) {
    const Rect spread = spreadOf(world);
    leash(world, &Vec2::x, spread.width());
    leash(world, &Vec2::y, spread.height());
    world.camera = lerp(world.camera, cameraGoal(world), kCameraEase);
}

}  // namespace bullwark::campaign
