#include "bullwark/gallery/rules.hpp"

#include <cstdint>
#include <utility>
#include <vector>

#include "bullwark/core/hash.hpp"
#include "bullwark/gallery/creatures.hpp"
#include "bullwark/gallery/effects.hpp"

namespace bullwark::gallery {
namespace {

// Keys and sticks start slowly, for small corrections, and then cross the screen in about a second.
constexpr Range kCrosshairSpeed{420, 1250};
constexpr int kStepsToFullSpeed = 14;
// They cannot follow a flyer as a hand can, so a crosshair that is let go near one clings to it.
constexpr float kClingDistance = 110;
constexpr float kClingSpeed = 800;

const Mask& maskOf(const Target& target, const Silhouettes& silhouettes) {
    const std::vector<Mask>& frames = silhouettes.at(std::to_underlying(target.kind));
    return frames[static_cast<std::size_t>(target.frame()) % frames.size()];
}

void cling(World& world, const Silhouettes& silhouettes) {
    const auto away = [&](const Target& target) { return distance(target.at, world.crosshair); };
    const auto nearest = std::ranges::min_element(world.targets, {}, away);
    if (nearest == world.targets.end() || away(*nearest) > kClingDistance) return;
    world.crosshair += limited(heartOf(*nearest, silhouettes) - world.crosshair, kClingSpeed * kStepSeconds);
}

void moveCrosshair(World& world, const PlayerInput& input, const Silhouettes& silhouettes) {
    world.crosshairBefore = world.crosshair;
    world.steeredSteps = input.steer == Vec2{} ? 0 : std::min(world.steeredSteps + 1, kStepsToFullSpeed);
    if (input.aim) {
        world.crosshair = world.crosshairBefore = *input.aim;  // Not blended: that would feel like lag.
        world.steered = false;
        return;
    }
    if (input.steer != Vec2{}) {
        const float share = static_cast<float>(world.steeredSteps) / kStepsToFullSpeed;
        const float speed = kCrosshairSpeed.low + (kCrosshairSpeed.high - kCrosshairSpeed.low) * share;
        world.crosshair += limited(input.steer, 1) * (speed * kStepSeconds);
        world.steered = true;
    } else if (world.steered) {
        cling(world, silhouettes);
    }
    if (world.steered) world.crosshair = kScreen.clamp(world.crosshair);
}

void miss(World& world) {
    world.events.push_back({EventKind::Missed, world.crosshair});
    if (multiplierOf(world.streak) > 1) world.events.push_back({EventKind::StreakBroke, world.crosshair});
    world.streak = 0;
}

void hit(World& world, std::vector<Target>::iterator target) {
    const int multiplier = multiplierOf(world.streak);
    const int points = speciesOf(target->kind).points * multiplier;
    world.events.push_back({EventKind::Hit, world.crosshair, *target, points});
    world.score += points;
    if (points > 0) world.scoredTick = world.tick;
    ++world.hits;
    world.longestStreak = std::max(world.longestStreak, ++world.streak);
    if (multiplierOf(world.streak) > multiplier)
        world.events.push_back({EventKind::StreakRose, world.crosshair});

    if (target->kind == Kind::ArmouredRaven) {
        target->kind = Kind::Raven;
    } else {
        world.targets.erase(target);
    }
}

void shoot(World& world, const Silhouettes& silhouettes) {
    if (!kScreen.contains(world.crosshair)) return;  // The click was on a letterbox bar.
    ++world.shots;
    world.shotTick = world.tick;
    if (const Target* target = targetAt(world, world.crosshair, silhouettes)) {
        hit(world, world.targets.begin() + (target - world.targets.data()));
    } else {
        miss(world);
    }
}

void judge(World& world) {
    ++world.playedSteps;
    if (world.cast == Cast::Haunt && world.playedSteps == kHauntSteps) {
        world.outcome = world.score >= kHauntQuota ? Outcome::Won : Outcome::Lost;
    }
    for (const Target& target : world.targets) {
        if (!isRaven(target.kind) || !hasLeft(target)) continue;
        world.outcome = Outcome::Lost;
        world.events.push_back({EventKind::Escaped, target.at});
    }
}

}  // namespace

World newWorld(Cast cast, Seed seed) {
    return {.cast = cast, .random = Random(seed), .particles = Particles::forSeed(seed)};
}

void step(World& world, const PlayerInput& input, const Silhouettes& silhouettes) {
    const bool playing = world.outcome == Outcome::Playing;
    world.events.clear();
    ++world.tick;

    // The shot comes before the move, since the player aimed at what was last drawn.
    moveCrosshair(world, input, silhouettes);
    if (playing && input.fire) shoot(world, silhouettes);
    for (Target& target : world.targets) move(target);
    if (playing) judge(world);
    std::erase_if(world.targets, hasLeft);
    if (world.outcome == Outcome::Playing) letIn(world);

    addEffects(world);
}

const Target* targetAt(const World& world, Vec2 point, const Silhouettes& silhouettes) {
    const Target* front = nullptr;
    for (const Target& target : world.targets) {
        if (maskOf(target, silhouettes).covers((point - target.at) / target.scale)) front = &target;
    }
    return front;
}

Vec2 heartOf(const Target& target, const Silhouettes& silhouettes) {
    return target.at + maskOf(target, silhouettes).heart() * target.scale;
}

std::uint64_t hashOf(const World& world) {
    Hasher hasher;
    hasher.add(world.random.state(), world.tick, world.nextId, world.outcome, world.score, world.streak,
               world.longestStreak, world.shots, world.hits, world.crosshair, world.steered,
               world.steeredSteps);
    for (const Target& t : world.targets)
        hasher.add(t.id, t.kind, t.at, t.velocity, t.scale, t.frameSeconds, t.reach, t.age);
    return hasher.value();
}

}  // namespace bullwark::gallery
