#include "bullwark/smoke/effects.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace bullwark::smoke {
namespace {

constexpr float kGravity = 1800;
constexpr int kBounces = 2;
constexpr int kGearLooks = 9;
constexpr int kBlastSteps = 16;  // 8 frames at 30 a second.
constexpr Vec2 kWithTheWorld{-kScrollSpeed * kView.scale, 0};

void knockLoose(World& world, Vec2 at, int count) {
    Random& random = world.particles.random;
    for (int i = 0; i < count; ++i) {
        world.gears.push_back({.at = at,
                               .velocity = random.pointIn({-180, -900, 180, 0}),
                               .floor = kField.bottom - random.in({60, 140}),
                               .look = random.below(kGearLooks),
                               .scale = random.in({0.5F, 1})});
    }
}

void moveGears(std::vector<Gear>& gears) {
    for (Gear& gear : gears) {
        gear.before = gear.at;
        gear.velocity.y += kGravity * kStepSeconds;
        gear.at += (gear.velocity - Vec2{kScrollSpeed, 0}) * kStepSeconds;
        if (gear.at.y > gear.floor && gear.velocity.y > 0 && gear.bounces < kBounces) {
            gear.velocity.y /= -2;
            ++gear.bounces;
        }
    }
    std::erase_if(gears, [](const Gear& gear) { return gear.at.y > kField.bottom + 50; });
}

void explode(Particles& particles, Vec2 at, Kind kind) {
    constexpr std::array<std::string_view, 2> kBlasts{"smoke/blast/smoke", "smoke/blast/fire"};
    const Vec2 size = speciesOf(kind).size;
    const auto blastAt = [&](Vec2 centre, int life) {
        particles.add({.clip = particles.random.oneOf(kBlasts),
                       .origin = kView.toScreen(centre),
                       .life = life,
                       .velocity = kWithTheWorld,
                       .scale = std::min(1.0F, size.x / 150)});
    };
    blastAt(at, kBlastSteps);
    if (kind != Kind::Boss) return;
    for (int i = 0; i < 8; ++i)
        blastAt(particles.random.pointIn(Rect::around(at, size)), kBlastSteps + 6 * i);
}

std::string_view soundOf(const Event& event) {
    switch (event.kind) {
        case EventKind::Fired: return "zap";
        case EventKind::FiredEmpty: return "empty";
        case EventKind::Hit: return "clink";
        case EventKind::Wrecked:
            return speciesOf(event.enemy).lives >= speciesOf(Kind::Hive).lives ? "boom" : "blast";
        case EventKind::Rammed: return "shield";
        case EventKind::PoweredUp: return "power_up";
        case EventKind::PoweredDown: return "power_down";
        case EventKind::Launched: return "torpedo";
        case EventKind::StageBegan: break;
    }
    return "horn";
}

}  // namespace

void addEffects(World& world) {
    Particles& particles = world.particles;
    particles.step();
    moveGears(world.gears);
    if (world.tick % 14 == 0) {
        particles.add({.clip = "smoke/bubble",
                       .origin = kView.toScreen(world.player.at) - Vec2{40, 0},
                       .life = 90,
                       .motion = Motion::Sway,
                       .velocity = particles.random.pointIn({-50, -110, -20, -60}),
                       .phase = particles.random.in({0, 1}),
                       .layer = Layer::Ground,
                       .fadeSteps = 30});
    }
    for (const Event& event : world.events) {
        const Vec2 at = kView.toScreen(event.at);
        if (event.points != 0) particles.addPoints(event.points, at);
        if (event.kind == EventKind::PoweredUp)
            particles.add({.clip = "fx/pop", .origin = at, .life = 20, .isFlash = true, .scale = 2});
        if (event.kind == EventKind::Hit) {
            particles.add(
                {.clip = "smoke/hit", .origin = at, .life = 12, .velocity = kWithTheWorld, .isFlash = true});
            knockLoose(world, event.at, 1);
        }
        if (event.kind == EventKind::Wrecked) {
            explode(particles, event.at, event.enemy);
            knockLoose(world, event.at, speciesOf(event.enemy).points);
        }
    }
}

void addCues(const World& world, Cues& cues) {
    if (world.tick == 1) cues.push_back({"horn"});
    for (const Event& event : world.events) cues.push_back({soundOf(event), panAt(kView.toScreen(event.at))});
    if (world.outcome == Outcome::Playing) addCountdown(world.stage().steps - world.stageSteps, cues);
}

}  // namespace bullwark::smoke
