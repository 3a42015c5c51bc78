#include <cstdint>
#include <utility>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/ground.hpp"

namespace bullwark::campaign {

void begin(const World& world, Foe& foe, Act act) {
    foe.act = act;
    foe.actTick = world.tick;
}

void tell(World& world, Foe& foe, Vec2 aim, DeedKind sound) {
    begin(world, foe, Act::Telling);
    foe.aim = aim;
    foe.facing = aim - foe.body.at;
    world.note(sound, foe.body.at);
}

Larva* nearestPrey(World& world, Vec2 at) {
    return nearest(world.larvae, at, [&](const Larva& larva) { return world.tick >= larva.safeUntilTick; });
}

Vec2 leadOn(const Larva& larva, int steps) {
    return larva.body.at + limited(larva.body.velocity, 90) * secondsIn(steps);
}

Vec2 lurkingPlace(const World& world, const Foe& foe) {
    const Level& level = *world.level;
    if (level.nests.empty()) return level.lairs[foe.lair].at;
    // It changes its mind every few seconds, and no two at once.
    Random random((static_cast<std::uint64_t>(foe.body.id) << 32U) +
                  static_cast<std::uint64_t>((world.tick + 97 * foe.body.id) / 400));
    const Vec2 nest = random.oneOf(level.nests).at;
    const float along = random.in({0.15F, 0.6F});
    return level.walkable.clamp(lerp(nest, nearestHaven(level, nest), along) +
                                random.pointIn({-90, -90, 90, 90}));
}

void walkTo(World& world, Foe& foe, Vec2 goal, float speed) {
    if (distance(foe.body.at, goal) < 20) {
        stand(world, foe);
        return;
    }
    foe.facing = world.level->routes.wayTo(foe.body.at, goal);
    drive(world, foe.body, foe.facing * (speed * world.level->foePace), 1500);
}

void glideTo(const World& world, Foe& foe, Vec2 goal, float speed) {
    const Vec2 wanted = limited((goal - foe.body.at) * 8, speed * world.level->foePace);
    foe.body.velocity = lerp(foe.body.velocity, wanted, 0.2F);
    if (length(wanted) > 30) foe.facing = wanted;
}

void stand(World& world, Foe& foe) {
    drive(world, foe.body, {}, 1500);
}

bool swallowNear(World& world, Foe& foe, Circle reach) {
    Larva* prey = nearestPrey(world, reach.centre);
    if (foe.held || prey == nullptr || !overlaps(reach, prey->body.circle())) return false;
    if (std::exchange(prey->helmeted, false)) {
        prey->safeUntilTick = world.tick + kStepsPerSecond;
        world.note(DeedKind::Shielded, prey->body.at);
        return false;
    }
    foe.held = Prey{world.tick, prey->look};
    world.note(DeedKind::Swallowed, prey->body.at);
    world.larvae.erase(world.larvae.begin() + (prey - world.larvae.data()));
    if (!isBoss(foe.kind)) begin(world, foe, Act::Full);
    return true;
}

}  // namespace bullwark::campaign
