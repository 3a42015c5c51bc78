#include "bullwark/glade/rules.hpp"

namespace bullwark::glade {

void addEffects(World& world) {
    Particles& particles = world.particles;
    particles.step();
    for (const Event& event : world.events) {
        const Vec2 above = event.at - Vec2{0, 40};
        if (event.kind == EventKind::Rustled) particles.toss("fx/leaf/0", above, 3, 220);
        if (event.kind == EventKind::Sprouted) particles.raiseDust(event.at, 4, 24);
        if (event.kind != EventKind::Ate) continue;
        particles.toss("fx/twinkle", above, 6, 320);
        particles.addPoints(1, above);
    }
}

}  // namespace bullwark::glade
