#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kCruiseSpeed = 170;
constexpr float kSwoopSpeed = 560;
constexpr float kSwoopLength = 380;  // To the larva. It carries on for half as far again.
constexpr int kSwoopSteps = static_cast<int>(1.5F * kSwoopLength / kSwoopSpeed * kStepsPerSecond);
constexpr int kCirclingSteps = 3 * kStepsPerSecond;

void circle(World& world, Foe& raven) {
    const Larva* prey = nearestPrey(world, raven.body.at);
    const Vec2 centre = prey != nullptr ? prey->body.at : lurkingPlace(world, raven);
    const Vec2 out = direction(raven.body.at - centre);
    glideTo(world, raven,
            world.level->walkable.clamp(centre + (out + perpendicular(out) * 0.3F) * (kSwoopLength - 60)),
            kCruiseSpeed);

    const float apart = distance(centre, raven.body.at);
    if (prey == nullptr || world.stepsSince(raven.actTick) < kCirclingSteps || apart > kSwoopLength) return;
    const Vec2 meeting =
        leadOn(*prey, kRavenTellSteps + static_cast<int>(apart / kSwoopSpeed * kStepsPerSecond));
    tell(world, raven, raven.body.at + direction(meeting - raven.body.at) * (1.5F * kSwoopLength),
         DeedKind::Cawed);
}

}  // namespace

/// Circles at a distance, marks a line, swoops along it, and labours away with the first larva on it.
void actAsRaven(World& world, Foe& raven) {
    const int steps = world.stepsSince(raven.actTick);
    if (raven.act == Act::Roaming) {
        circle(world, raven);
    } else if (raven.act == Act::Telling) {
        raven.body.velocity = {};
        if (steps < kRavenTellSteps) return;
        begin(world, raven, Act::Striking);
        raven.body.velocity = direction(raven.aim - raven.body.at) * kSwoopSpeed;
    } else if (raven.act == Act::Full) {
        glideTo(world, raven, world.level->lairs[raven.lair].at, 70);
    } else if (!swallowNear(world, raven, {raven.body.at, 24}) && steps >= kSwoopSteps) {
        begin(world, raven, Act::Roaming);
    }
}

}  // namespace bullwark::campaign
