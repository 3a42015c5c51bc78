#include "bullwark/gallery/creatures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bullwark::gallery {
namespace {

constexpr int kEntrySteps = kStepsPerSecond / 2;
constexpr int kBatSteps = 7 * kStepsPerSecond + kEntrySteps / 2;
constexpr float kGhostPeriodSteps = 2.6F * kStepsPerSecond;
constexpr float kWormFloor = 690;

Vec2 halfSize(const Target& target) {
    return speciesOf(target.kind).size * (target.scale / 2);
}

/// Just beyond the right edge, with the whole of it between `top` and `bottom`.
void placeAtRight(Target& target, float top, float bottom, Random& random) {
    const Vec2 half = halfSize(target);
    target.at = {kScreen.right + half.x, random.in({top + half.y, bottom - half.y})};
}

/// None for the first 20 s, and then more and more.
float armouredShare(int tick) {
    return std::clamp((secondsIn(tick) - 20) / 160, 0.0F, 1.0F);
}

Target raven(World& world) {
    Random& random = world.random;
    Target raven{.kind = random.in({0, 1}) < armouredShare(world.tick) ? Kind::ArmouredRaven : Kind::Raven,
                 .velocity = random.pointIn({-480, -150, -180, 150}),
                 .scale = random.in({0.4F, 1}),
                 .frameSeconds = random.in({0.05F, 0.1F})};
    placeAtRight(raven, kScreen.top, kScreen.bottom, random);
    Random& looks = world.particles.random;
    if (looks.below(2) == 0) raven.trailColour = looks.below(kTrailColours);
    return raven;
}

Target bat(Random& random) {
    Target bat{
        .kind = Kind::Bat, .velocity = random.pointIn({-680, -260, -560, 260}), .frameSeconds = 0.045F};
    placeAtRight(bat, kScreen.top, kScreen.bottom, random);
    return bat;
}

Target worm(Random& random) {
    Target worm{.kind = Kind::Worm, .velocity = {-random.in({100, 200}), 0}};
    worm.at = {kScreen.right + halfSize(worm).x, kWormFloor - halfSize(worm).y};
    return worm;
}

Target ghost(Random& random) {
    Target ghost{.kind = Kind::Ghost, .velocity = {-random.in({100, 300}), 0}, .reach = random.in({0, 75})};
    placeAtRight(ghost, ghost.reach, 0.6F * kScreen.height() - ghost.reach, random);
    return ghost;
}

Target spider(Random& random) {
    Target spider{
        .kind = Kind::Spider, .velocity = {0, random.in({100, 200})}, .reach = random.in({150, 560})};
    const Vec2 half = halfSize(spider);
    spider.at = {random.in({half.x, kScreen.right - half.x}), -half.y};
    return spider;
}

void add(World& world, Target target) {
    target.id = world.nextId++;
    target.before = target.at;
    // The small are far away, so they go behind the large.
    world.targets.insert(std::ranges::upper_bound(world.targets, target.scale, {}, &Target::scale), target);
}

}  // namespace

void letIn(World& world) {
    const bool isDue = world.tick % kEntrySteps == 0;
    if (world.cast == Cast::Haunt) {
        constexpr std::array kMakers{worm, ghost, spider};
        if (isDue) add(world, world.random.oneOf(kMakers)(world.random));
    } else {
        if (isDue && world.tick >= kCalmSteps) add(world, raven(world));
        if (world.tick % kBatSteps == 0) add(world, bat(world.random));
    }
}

void move(Target& target) {
    target.before = target.at;
    target.at += target.velocity * kStepSeconds;
    ++target.age;
    switch (target.kind) {
        case Kind::Raven:
        case Kind::ArmouredRaven:
        case Kind::Bat:
            if (target.box().top < kScreen.top) target.velocity.y = std::abs(target.velocity.y);
            if (target.box().bottom > kScreen.bottom) target.velocity.y = -std::abs(target.velocity.y);
            break;
        case Kind::Ghost: {
            const auto heightAt = [&](int age) {
                return target.reach * sineOfTurns(static_cast<float>(age) / kGhostPeriodSteps);
            };
            target.at.y += heightAt(target.age) - heightAt(target.age - 1);
            break;
        }
        case Kind::Spider:
            if (target.at.y >= target.reach) target.velocity.y = -std::abs(target.velocity.y);
            break;
        case Kind::Worm: break;
    }
}

bool hasLeft(const Target& target) {
    return target.box().right < kScreen.left ||
           (target.kind == Kind::Spider && target.box().bottom < kScreen.top);
}

}  // namespace bullwark::gallery
