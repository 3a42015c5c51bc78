#include "bullwark/burrow/effects.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace bullwark::burrow {

void addEffects(World& world) {
    Particles& particles = world.particles;
    particles.step();
    for (const Event& event : world.events) {
        const Vec2 at = kView.toScreen(event.at);
        const Particle flash{.clip = "fx/bump", .origin = at, .life = 14, .isFlash = true};
        switch (event.kind) {
            case EventKind::Stepped: particles.raiseDust(at, 1, 8); break;
            case EventKind::Jumped: particles.raiseDust(at, 3, 18); break;
            case EventKind::Landed: particles.raiseDust(at, 5, 30); break;
            case EventKind::Smashed: particles.toss("burrow/splinter", at, 9, 420); break;
            case EventKind::Crumbled: particles.toss("burrow/clod", at, 6, 120); break;
            case EventKind::Sprang: particles.toss("fx/leaf/0", at, 4, 320); break;
            case EventKind::Bopped:
            case EventKind::Hurt: particles.add(flash); break;
            case EventKind::Found:
                particles.add({.clip = "fx/pop", .origin = at, .life = 18, .isFlash = true});
                particles.toss("fx/firefly", at, 6, 380);
                break;
            case EventKind::Rattled:
                particles.add({.clip = "burrow/carried",
                               .origin = at,
                               .life = 50,
                               .velocity = {0, -50},
                               .fadeSteps = 20});
                break;
            case EventKind::Butted:
            case EventKind::Opened: break;
        }
    }
}

void addCues(const World& world, Cues& cues) {
    // By event.
    constexpr std::array<std::string_view, 12> kSounds{"step", "jump",     "land",   "butt",
                                                       "bop",  "knock",    "spring", "crumble",
                                                       "ouch", "treasure", "door",   "locked"};
    for (const Event& event : world.events) {
        cues.push_back({kSounds.at(std::to_underlying(event.kind)), panAt(kView.toScreen(event.at))});
    }
}

}  // namespace bullwark::burrow
