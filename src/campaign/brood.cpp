#include "bullwark/campaign/brood.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "bullwark/campaign/ground.hpp"
#include "bullwark/core/player_input.hpp"
#include "bullwark/herd/reactions.hpp"

namespace bullwark::campaign {

namespace {

using herd::EventKind;

constexpr float kNestRadius = 110;

constexpr Range kCrawlSpeed{52, 68};
constexpr float kFollowSpeed = 235;
constexpr float kLineGap = 58;
constexpr float kHomeStretch = 200;  // Within this of a haven, a follower leaves the line and runs in.
constexpr float kRollingDrag = 620;
constexpr int kLineSteps = 90;
constexpr int kPointsEach = 10;
constexpr std::size_t kLargestFlock = 150;
constexpr std::size_t kMostFireflies = 24;

bool isInHaven(const Level& level, Vec2 at) {
    return std::ranges::any_of(level.havens, [&](Vec2 haven) { return distance(haven, at) < kHavenRadius; });
}

void moveLarva(World& world, Larva& larva, std::span<Vec2> tails) {
    const Level& level = *world.level;
    const Vec2 at = larva.body.at;
    const Vec2 haven = nearestHaven(level, at);
    Vec2 wanted = level.routes.wayTo(at, haven) *
                  (world.stepsSince(world.stampedeTick) < 45 ? kFollowSpeed : larva.speed);
    if (isFollowing(world, larva) && distance(at, haven) < kHomeStretch) {
        wanted = direction(wanted) * kFollowSpeed;
    } else if (isFollowing(world, larva)) {
        const Vec2 ahead = std::exchange(tails[static_cast<std::size_t>(larva.leader)], at);
        wanted = level.routes.wayTo(at, ahead) *
                 std::clamp(6 * (distance(at, ahead) - kLineGap), 0.0F, kFollowSpeed);
    }
    drive(world, larva.body, wanted, 1300);
}

void countRescue(World& world, const Larva& larva) {
    world.events.push_back({EventKind::Saved, larva.body.at, larva.look});
    if (world.outcome != Outcome::Playing) return;
    const bool joinsLine = isFollowing(world, larva) && world.stepsSince(world.lastRescue.tick) <= kLineSteps;
    world.line = joinsLine ? world.line + 1 : 1;
    world.lastRescue = {world.tick, world.line - 1};
    ++world.saved;
    world.points += kPointsEach * world.line;
    world.particles.addPoints(kPointsEach * world.line, larva.body.at - Vec2{0, 70}, world.level->walkable);
    if (world.level->dark && world.fireflies.size() < kMostFireflies) {
        world.fireflies.push_back({larva.body.at, world.random.pointIn(world.level->walkable), world.tick});
    }
}

void ripen(World& world, Egg& egg) {
    constexpr int kWarmthSpeedsUp = 5;
    const int stepsBefore = egg.stepsLeft;
    if (egg.shell != Shell::Cold && isInHaven(*world.level, egg.body.at)) {
        egg.stepsLeft = 0;
    } else if (isWarm(world, egg.body.at)) {
        if (egg.shell == Shell::Cold && egg.stepsLeft == world.tuning.hatchSteps)
            world.note(DeedKind::Thawed, egg.body.at);
        egg.stepsLeft -= kWarmthSpeedsUp;
    } else if (egg.shell == Shell::Cold) {
        ++egg.chilledSteps;
    } else {
        --egg.stepsLeft;
    }
    if (egg.stepsLeft > 0) herd::crack(world, egg, stepsBefore);
}

}  // namespace

bool isCradled(const World& world, const Egg& egg) {
    return std::ranges::contains(world.bulls, egg.body.id, &Bull::cradled);
}

bool isFollowing(const World& world, const Larva& larva) {
    return world.tick < larva.followsUntilTick && larva.leader < std::ssize(world.bulls);
}

Vec2 nearestHaven(const Level& level, Vec2 from) {
    return level.havens[level.routes.findNearestDestination(from)];
}

void addEgg(World& world, Vec2 at, Shell shell) {
    world.eggs.push_back({.body = newBody(world, at, kEggRadius),
                          .stepsLeft = world.tuning.hatchSteps,
                          .shell = shell,
                          .look = world.nextId % world.tuning.eggLooks});
}

void addLarva(World& world, Vec2 at, int look) {
    world.larvae.push_back({.body = newBody(world, at, kLarvaRadius),
                            .speed = world.random.in(kCrawlSpeed),
                            .safeUntilTick = world.tick + kStepsPerSecond,
                            .helmeted = world.has(Perk::ShellHelmet),
                            .look = look});
}

void countLoss(World& world, Vec2 at) {
    world.events.push_back({EventKind::Eaten, at});
    if (world.outcome != Outcome::Playing) return;
    ++world.lost;
    world.lostTick = world.shakeTick = world.tick;
}

void layEggs(World& world) {
    if (world.outcome != Outcome::Playing || world.eggs.size() + world.larvae.size() >= kLargestFlock) return;
    for (std::size_t i = 0; i < world.stepsUntilEgg.size(); ++i) {
        const Nest& nest = world.level->nests[i];
        // An empty nest lays sooner, so that a quick bull makes a quick round.
        const bool isEmpty = std::ranges::none_of(
            world.eggs, [&](const Egg& egg) { return distance(egg.body.at, nest.at) < kNestRadius; });
        world.stepsUntilEgg[i] -= isEmpty && world.tick % 2 == 0 ? 2 : 1;
        if (world.stepsUntilEgg[i] > 0) continue;
        // Each further player brings a quarter more eggs.
        world.stepsUntilEgg[i] = nest.everySteps * 4 / (3 + static_cast<int>(world.bulls.size()));
        const bool doubles =
            nest.shell == Shell::Plain && world.has(Perk::Twins) && world.random.below(3) == 0;
        addEgg(world, nest.at + world.random.pointIn({-22, -14, 22, 14}), doubles ? Shell::Twin : nest.shell);
        world.events.push_back({EventKind::Laid, nest.at});
    }
}

void moveBrood(World& world) {
    std::array<Vec2, kMaxPlayers> tails{};
    std::ranges::transform(world.bulls, tails.begin(), [](const Bull& bull) { return bull.body.at; });
    for (Larva& larva : world.larvae) moveLarva(world, larva, tails);
    for (Egg& egg : world.eggs) {
        if (!isCradled(world, egg)) drive(world, egg.body, {}, kRollingDrag);
    }
}

void hatchEggs(World& world) {
    for (Egg& egg : world.eggs) {
        ripen(world, egg);
        if (egg.chilledSteps >= kFreezingSteps) countLoss(world, egg.body.at);
        if (egg.stepsLeft > 0 || egg.chilledSteps >= kFreezingSteps) continue;
        addLarva(world, egg.body.at, world.random.below(world.tuning.larvaLooks));
        if (egg.shell == Shell::Twin)
            addLarva(world, egg.body.at + Vec2{12, 4}, 1 - world.larvae.back().look);
        world.events.push_back({EventKind::Hatched, egg.body.at});
    }
    std::erase_if(world.eggs,
                  [](const Egg& egg) { return egg.stepsLeft <= 0 || egg.chilledSteps >= kFreezingSteps; });
}

void rescueLarvae(World& world) {
    const auto isSafe = [&](const Larva& larva) { return isInHaven(*world.level, larva.body.at); };
    for (const Larva& larva : world.larvae) {
        if (isSafe(larva)) countRescue(world, larva);
    }
    std::erase_if(world.larvae, isSafe);
}

}  // namespace bullwark::campaign
