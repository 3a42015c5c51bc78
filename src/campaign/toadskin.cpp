#include <algorithm>

#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kTongueLength = 200;
constexpr float kTongueRadius = 12;
constexpr float kHopSpeed = 125;

bool blocksTongue(const World& world, Circle tip) {
    const auto touches = [&](const auto& entity) { return overlaps(tip, entity.body.circle()); };
    return std::ranges::any_of(world.bulls, touches) ||
           std::ranges::any_of(world.props, [&](const Prop& prop) {
               return prop.kind != PropKind::Plate && prop.kind != PropKind::Pod && touches(prop);
           });
}

/// The tongue runs along the marked line, and stops at the first thing that it meets.
void lash(World& world, Foe& toad) {
    begin(world, toad, Act::Striking);
    world.note(DeedKind::Lashed, toad.body.at);
    const Vec2 way = direction(toad.aim - toad.body.at);
    constexpr int kTries = 20;
    for (int i = 3; i <= kTries; ++i) {
        toad.aim = toad.body.at + way * (kTongueLength * static_cast<float>(i) / kTries);
        if (blocksTongue(world, {toad.aim, kTongueRadius}) ||
            swallowNear(world, toad, {toad.aim, kTongueRadius}))
            return;
    }
}

void hunt(World& world, Foe& toad) {
    const Larva* prey = nearestPrey(world, toad.body.at);
    if (world.stepsSince(toad.actTick) % kHopSteps >= kRestSteps) {
        walkTo(world, toad, prey != nullptr ? leadOn(*prey) : lurkingPlace(world, toad), kHopSpeed);
        return;
    }
    stand(world, toad);
    if (prey == nullptr || world.stepsSince(toad.actTick) < kHopSteps) return;
    const Vec2 place = leadOn(*prey);
    if (distance(place, toad.body.at) < kTongueLength - 10 &&
        world.level->routes.isOpen(toad.body.at, place)) {
        tell(world, toad, toad.body.at + direction(place - toad.body.at) * kTongueLength, DeedKind::Croaked);
    }
}

}  // namespace

/// Hops toward larvae, marks a line, and strikes along it. A push spoils its aim.
void actAsToadskin(World& world, Foe& toad) {
    if (toad.act == Act::Roaming) {
        hunt(world, toad);
        return;
    }
    stand(world, toad);
    const int steps = world.stepsSince(toad.actTick);
    const bool pushed = toad.body.touchedTick > toad.actTick;
    if ((toad.act == Act::Telling && pushed) || (toad.act == Act::Striking && steps >= kLashSteps)) {
        begin(world, toad, Act::Roaming);
    } else if (toad.act == Act::Telling && steps >= kTellSteps) {
        lash(world, toad);
    }
}

}  // namespace bullwark::campaign
