#include "bullwark/swarm/rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/props.hpp"
#include "bullwark/core/hash.hpp"

namespace bullwark::swarm {

namespace {

using campaign::Act;
using campaign::Foe;

constexpr Rect kNestingGround{150, 140, 970, 1390};
constexpr float kCrawlSpeed = 40;
constexpr float kRunSpeed = 95;  // Along a furrow, or toward a bellow.
constexpr float kEagerness = 5 * kStepSeconds;
constexpr float kCrowdMass = 60;  // All together, so that the crowd is as hard to plough at any count.
constexpr float kFurrowRadius = 44;
constexpr float kCallRadius = 400;
constexpr int kCallSteps = 3 * kStepsPerSecond;
constexpr float kPluggingRadius = 70;
constexpr float kSlopeRadius = 125;
constexpr float kToadReach = 62;
constexpr int kRoundsToEatAll = 3;  // For a toad that is never disturbed.

float spacingOf(int count) {
    return std::sqrt(kNestingGround.area() / static_cast<float>(count));
}

/// They come out of the sand on a lattice, in a scattered order.
void hatch(World& world) {
    const int columns = std::max(1, static_cast<int>(kNestingGround.width() / spacingOf(world.count)));
    const int rows = (world.count + columns - 1) / columns;
    const auto due =
        std::min<std::int64_t>(world.count, std::int64_t{world.count} * world.tick / kHatchingSteps + 1);
    for (; world.hatched < due; ++world.hatched) {
        constexpr std::int64_t kStride = 1'000'003;  // A prime above any count, so every place comes up once.
        const std::div_t place = std::div(static_cast<int>(world.hatched * kStride % world.count), columns);
        const Vec2 share = Vec2{static_cast<float>(place.rem), static_cast<float>(place.quot)} +
                           world.random.pointIn({0.2F, 0.2F, 0.8F, 0.8F});
        const Vec2 at{kNestingGround.left + kNestingGround.width() * share.x / static_cast<float>(columns),
                      kNestingGround.top + kNestingGround.height() * share.y / static_cast<float>(rows)};
        world.crowd.push_back({.id = world.nextId++, .at = at, .before = at});
    }
}

void plough(World& world) {
    for (const campaign::Bull& bull : world.bulls) {
        if (length(bull.body.velocity) < 60) continue;
        for (const float down : {-kCell, 0.0F, kCell}) {
            for (const float across : {-kCell, 0.0F, kCell}) {
                const std::size_t cell = cellAt(bull.body.at + Vec2{across, down});
                if (distance(centreOf(cell), bull.body.at) < kFurrowRadius)
                    world.furrows[cell] = {bull.heading, world.tick};
            }
        }
    }
}

/// What the crowd wants is worked out once for each cell, rather than for each hatchling.
void chooseWays(const World& world, std::span<Vec2> wanted) {
    for (std::size_t cell = 0; cell < wanted.size(); ++cell) {
        const Furrow& furrow = world.furrows[cell];
        wanted[cell] = world.beach->ways[cell] * kCrawlSpeed;
        if (world.stepsSince(furrow.tick) < kFurrowSteps)
            wanted[cell] = wanted[cell] / 2 + furrow.way * kRunSpeed;
    }
    for (const campaign::Bull& bull : world.bulls) {
        if (world.stepsSince(bull.bellowTick) >= kCallSteps) continue;
        for (std::size_t cell = 0; cell < wanted.size(); ++cell) {
            const Vec2 toBull = bull.body.at - centreOf(cell);
            if (length(toBull) < kCallRadius) wanted[cell] = limited(toBull / 2, kRunSpeed);
        }
    }
}

void addCrowd(World& world, physics::CircleSolver& solver) {
    std::array<Vec2, kColumns * kRows> wanted{};
    chooseWays(world, wanted);
    const float inverseMass = static_cast<float>(std::max(world.count, 1000)) / kCrowdMass;
    for (const Hatchling& hatchling : world.crowd) {
        // Each has a pace and a lean of its own, or they would march in ranks.
        const Vec2 way = wanted[cellAt(hatchling.at)];
        const Vec2 own = way * (0.8F + 0.025F * static_cast<float>(hatchling.id % 16)) +
                         perpendicular(way) * (0.04F * static_cast<float>(hatchling.id % 13 - 6));
        solver.add({numberOf(campaign::Kind::Crowd), hatchling.id}, {hatchling.at, world.hatchlingRadius},
                   {lerp(hatchling.velocity, own, kEagerness), inverseMass});
    }
}

/// The crowd is kept in its order on the field, which also has the nearer ones drawn over the further.
void readCrowd(World& world, const physics::CircleSolver& solver) {
    auto next = world.crowd.begin();
    for (const std::uint32_t index : solver.orderOnField()) {
        const auto& [label, circle, momentum] = solver.bodies()[index];
        if (label.kind != numberOf(campaign::Kind::Crowd)) continue;
        *next++ = {label.id, circle.centre, momentum.velocity,
                   circle.centre - momentum.velocity * kStepSeconds};
    }
}

/// A boulder near the rim rolls in by itself.
void plugPits(World& world) {
    for (Pit& pit : world.pits) {
        if (pit.plugged && world.stepsSince(pit.pluggedTick) >= kPlugSteps) {
            pit.plugged = false;
            const campaign::PropPlan& plan = world.level->props[pit.boulder];
            world.props.push_back({.body = newBody(world, plan.at, radiusOf(plan.kind)),
                                   .kind = plan.kind,
                                   .plan = pit.boulder});
            world.note(campaign::DeedKind::Erupted, pit.at);
        }
        auto* boulder = nearest(world.props, pit.at, [](const campaign::Prop& prop) {
            return prop.kind == campaign::PropKind::Boulder;
        });
        if (pit.plugged || boulder == nullptr || distance(boulder->body.at, pit.at) > kSlopeRadius) continue;
        boulder->body.velocity =
            lerp(boulder->body.velocity, direction(pit.at - boulder->body.at) * 260, 0.2F);
        if (distance(boulder->body.at, pit.at) > kPluggingRadius) continue;
        pit = {pit.at, true, world.tick, boulder->plan};
        world.shakeTick = world.tick;
        world.particles.raiseDust(pit.at, 16, 80);
        world.props.erase(world.props.begin() + (boulder - world.props.data()));
    }
}

/// One that has come to rest far from every pit would be of no more use.
void recallBoulders(World& world) {
    for (campaign::Prop& prop : world.props) {
        const auto isNear = [&](const Pit& pit) {
            return distance(pit.at, prop.body.at) < 330 && world.level->routes.isOpen(pit.at, prop.body.at);
        };
        const bool rests = prop.kind == campaign::PropKind::Boulder && length(prop.body.velocity) < 5 &&
                           prop.body.at != world.level->props[prop.plan].at;
        if (rests && std::ranges::none_of(world.pits, isNear)) campaign::sendHome(world, prop);
    }
}

void settleCrowd(World& world) {
    // Toads share out their appetite evenly over the round, whatever the count.
    const auto mealsBy = [&](int tick) {
        return std::int64_t{world.count} * tick / (std::int64_t{kRoundsToEatAll} * kTideSteps);
    };
    std::int64_t meals = (mealsBy(world.tick) - mealsBy(world.tick - 1)) *
                         std::ranges::count(world.foes, Act::Roaming, &Foe::act);
    const auto isEaten = [&](Vec2 at) {
        const auto reaches = [&](const Foe& toad) {
            return toad.act == Act::Roaming && overlaps({toad.body.at, kToadReach}, {at});
        };
        if (meals == 0 || std::ranges::none_of(world.foes, reaches)) return false;
        --meals;
        return true;
    };
    const auto falls = [&](Vec2 at) {
        return std::ranges::any_of(
            world.pits, [&](const Pit& pit) { return !pit.plugged && overlaps({pit.at, kPitRadius}, {at}); });
    };

    const int counts = world.outcome == Outcome::Playing ? 1 : 0;
    std::erase_if(world.crowd, [&](const Hatchling& hatchling) {
        if (hatchling.at.x < kNestingGround.right) return false;
        if (hatchling.at.x > kForestEdge) {
            world.saved += counts;
            world.lastRescue.tick = world.tick;
            return true;
        }
        if (!falls(hatchling.at) && !isEaten(hatchling.at)) return false;
        world.lost += counts;
        world.fellTick = world.tick;
        return true;
    });
}

/// The last stragglers are not waited for.
void judge(World& world) {
    const bool isSettled = world.hatched == world.count && std::ssize(world.crowd) <= world.count / 200;
    if (world.outcome != Outcome::Playing || (!isSettled && world.playedSteps < kTideSteps)) return;
    world.lost = world.count - world.saved;
    world.outcome = world.percentOf(world.saved) >= kGoalPercent ? Outcome::Won : Outcome::Lost;
}

}  // namespace

World newWorld(const Beach& beach, Seed seed, std::size_t players, int count) {
    World world{campaign::newWorld(beach.level, seed, players), &beach, count};
    world.hatchlingRadius = std::min(5.0F, 0.46F * spacingOf(count));
    world.crowd.reserve(static_cast<std::size_t>(count));
    for (const Vec2 at : beach.pits) world.pits.push_back({at});
    world.furrows.resize(kColumns * kRows);
    return world;
}

void step(World& world, std::span<const PlayerInput> inputs, campaign::Workspace& workspace) {
    for (Hatchling& hatchling : world.crowd) hatchling.before = hatchling.at;
    if (!campaign::moveAll(world, inputs)) return;
    hatch(world);
    plough(world);

    campaign::addBodies(world, workspace);
    addCrowd(world, workspace.solver);
    campaign::collide(world, workspace);
    readCrowd(world, workspace.solver);

    campaign::settleAll(world);
    plugPits(world);
    recallBoulders(world);
    settleCrowd(world);
    judge(world);
}

std::uint64_t hashOf(const World& world) {
    Hasher hasher;
    hasher.add(campaign::hashOf(world), world.hatched);
    for (const Hatchling& hatchling : world.crowd) hasher.add(hatchling.id, hatchling.at, hatchling.velocity);
    for (const Pit& pit : world.pits) hasher.add(pit.plugged, pit.pluggedTick, pit.boulder);
    for (const Furrow& furrow : world.furrows) hasher.add(furrow.way, furrow.tick);
    return hasher.value();
}

}  // namespace bullwark::swarm
