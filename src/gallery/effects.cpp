#include "bullwark/gallery/effects.hpp"

#include <array>
#include <string_view>

#include "bullwark/gallery/creatures.hpp"
#include "bullwark/gallery/rules.hpp"

namespace bullwark::gallery {
namespace {

constexpr std::array<std::string_view, kTrailColours> kTrails{"fx/trail/0", "fx/trail/1", "fx/trail/2",
                                                              "fx/trail/3", "fx/trail/4", "fx/trail/5"};

void leaveTrail(Particles& particles, const Target& raven, int colour) {
    constexpr int kDiscs = 5;
    constexpr float kBakedRadius = 55;  // That of the clip's last frame. A smaller disc stops short of it.
    for (int i = 0; i < kDiscs; ++i) {
        const float share = particles.random.in({35, kBakedRadius}) / kBakedRadius;
        const auto life = static_cast<int>(54 * share);
        particles.add({.clip = kTrails.at(static_cast<std::size_t>(colour)),
                       .origin = raven.at + particles.random.pointIn({-25, -25, 25, 25}),
                       .life = life,
                       .velocity = {particles.random.in({30, 90}), 0},
                       .layer = Layer::Ground,
                       .fadeSteps = life / 3,
                       .playedShare = share});
    }
}

void burst(Particles& particles, const Event& event) {
    const Target& target = event.target;
    if (target.kind == Kind::ArmouredRaven) {
        particles.add({.clip = "fx/bump", .origin = event.at, .life = 14, .isFlash = true});
        particles.toss("fx/helmet", target.at, 1, 420);
        return;
    }
    particles.add({.clip = "fx/puff",
                   .origin = target.at,
                   .life = 24,
                   .scale = target.box().width() / speciesOf(Kind::Raven).size.x * 1.1F});
    particles.toss(target.kind == Kind::Raven ? "fx/feather" : "fx/wisp", target.at, 5, 380);
    particles.addPoints(event.points, target.at);
}

}  // namespace

void addEffects(World& world) {
    Particles& particles = world.particles;
    particles.step();
    for (const Target& target : world.targets) {
        Target earlier = target;
        --earlier.age;
        if (target.trailColour && target.frame() != earlier.frame())
            leaveTrail(particles, target, *target.trailColour);
    }
    for (const Event& event : world.events) {
        if (event.kind == EventKind::Hit) burst(particles, event);
        if (event.kind == EventKind::Missed)
            particles.add({.clip = "fx/miss", .origin = event.at, .life = 16});
        if (event.kind == EventKind::StreakRose)
            particles.add({.clip = "fx/pop", .origin = event.at, .life = 18, .isFlash = true});
    }
}

void addCues(const World& world, Cues& cues) {
    for (const Event& event : world.events) {
        const float pan = panAt(event.at);
        switch (event.kind) {
            case EventKind::Missed: cues.push_back({"sling", pan}); break;
            case EventKind::Hit:
                cues.push_back({event.points > 0 ? "puff" : "sling", pan});
                cues.push_back({speciesOf(event.target.kind).deathSound, pan});
                break;
            case EventKind::StreakRose:
                cues.push_back({"rescue", pan, 2 * multiplierOf(world.streak) - 3});
                break;
            case EventKind::StreakBroke: cues.push_back({"loss", pan}); break;
            case EventKind::Escaped: cues.push_back({"caw", pan}); break;
        }
    }
    if (world.cast == Cast::Haunt && world.outcome == Outcome::Playing)
        addCountdown(kHauntSteps - world.playedSteps, cues);
}

}  // namespace bullwark::gallery
