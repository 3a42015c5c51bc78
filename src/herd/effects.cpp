#include "bullwark/herd/effects.hpp"

#include <array>
#include <string_view>

namespace bullwark::herd {
namespace {

constexpr Vec2 kChestHeight{0, -34};
constexpr std::array<std::string_view, 2> kCheers{"larva/0/cheer", "larva/1/cheer"};
constexpr std::array<std::string_view, 3> kLeaves{"fx/leaf/0", "fx/leaf/1", "fx/leaf/2"};

void hatch(Particles& particles, Vec2 at) {
    particles.add({.clip = "shell/husk", .origin = at, .life = 80, .layer = Layer::Ground, .fadeSteps = 30});
    particles.add({.clip = "fx/pop", .origin = at + kChestHeight, .life = 18, .isFlash = true});
    particles.toss("shell/shard", at + kChestHeight, 7, 340);
}

void rescue(Particles& particles, const Event& event) {
    // The larva itself is gone, so a likeness of it hops away behind the hedge.
    particles.add({.clip = kCheers.at(static_cast<std::size_t>(event.look)),
                   .origin = event.at,
                   .life = 54,
                   .velocity = {0, -30},
                   .layer = Layer::Standing,
                   .fadeSteps = 18});
    particles.toss(kLeaves[0], event.at + kChestHeight, 4, 240);

    constexpr int kFireflies = 3;
    constexpr float kRise = 260;
    for (int i = 0; i < kFireflies; ++i) {
        const float speed = particles.random.in({90, 150});
        particles.add({.clip = "fx/firefly",
                       .origin = event.at + kChestHeight,
                       .life = static_cast<int>(kRise / speed * kStepsPerSecond),
                       .motion = Motion::Sway,
                       .velocity = {particles.random.in({-16, 16}), -speed},
                       .phase = static_cast<float>(i) / kFireflies,
                       .fadeSteps = 20});
    }
}

void mourn(Particles& particles, Vec2 at) {
    constexpr int kSparks = 5;
    for (int i = 0; i < kSparks; ++i) {
        particles.add({.clip = "fx/spark",
                       .origin = at + kChestHeight,
                       .life = 66,
                       .motion = Motion::Swirl,
                       .phase = static_cast<float>(i) / kSparks});
    }
}

void strike(Particles& particles, Vec2 at) {
    particles.add({.clip = "fx/bump", .origin = at + kChestHeight, .life = 14, .isFlash = true});
    particles.raiseDust(at, 3, 22);
}

void leaveTracks(Particles& particles, const Event& footfall) {
    const Vec2 behind = footfall.at - footfall.way * 24;
    const Vec2 aside = perpendicular(footfall.way) * particles.random.in({-10, 10});
    particles.add({.clip = "fx/hoofprint",
                   .origin = behind + aside,
                   .life = 100,
                   .layer = Layer::Ground,
                   .fadeSteps = 60});
    particles.raiseDust(behind, 1, 12);
}

}  // namespace

void addEffects(Pasture& pasture) {
    Particles& particles = pasture.particles;
    particles.step();
    for (const Event& event : pasture.events) {
        switch (event.kind) {
            case EventKind::Footfall: leaveTracks(particles, event); break;
            case EventKind::Laid: particles.raiseDust(event.at, 6, 40); break;
            case EventKind::Cracked:
                particles.toss("shell/shard", event.at + kChestHeight * 1.6F, 1, 220);
                break;
            case EventKind::Hatched: hatch(particles, event.at); break;
            case EventKind::Saved: rescue(particles, event); break;
            case EventKind::Eaten: mourn(particles, event.at); break;
            case EventKind::Nudged: particles.raiseDust(event.at, 2, 18); break;
            case EventKind::Bumped:
                strike(particles, event.at);
                for (const auto leaf : kLeaves) particles.toss(leaf, event.at + kChestHeight * 3, 1, 200);
                break;
            case EventKind::ShovedToadskin:
            case EventKind::ShovedBarkskin: strike(particles, event.at); break;
            case EventKind::Began:
            case EventKind::Targeted:
            case EventKind::Frightened:
            case EventKind::Warned: break;
        }
    }
}

}  // namespace bullwark::herd
