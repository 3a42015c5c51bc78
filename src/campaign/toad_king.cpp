#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/props.hpp"

namespace bullwark::campaign {

namespace {

/// A boulder that has strayed where no bull could get behind it is shaken back to its place.
void recallBoulders(World& world, const Foe& king) {
    const Rect& field = world.level->walkable;
    const Rect inPlay = Rect::around(field.centre(), {field.width() - 240, field.height() - 240});
    for (Prop& prop : world.props) {
        const bool strayed = !inPlay.contains(prop.body.at) ||
                             !world.level->routes.isOpen(prop.body.at, king.body.at) ||
                             distance(prop.body.at, king.body.at) > 600;
        if (prop.kind == PropKind::Boulder && strayed && prop.body.at != world.level->props[prop.plan].at)
            sendHome(world, prop);
    }
}

}  // namespace

/// Sits, gapes, and sucks the larvae in. A boulder bowled at him while his mouth is open hurts him.
void actAsToadKing(World& world, Foe& king) {
    constexpr int kSulkSteps = 170;
    constexpr int kInhaleSteps = 190;
    constexpr float kSuction = 105;
    king.body.velocity = {};
    const int steps = world.stepsSince(king.actTick);
    if (king.act == Act::Roaming && steps >= kSulkSteps) tell(world, king, king.body.at, DeedKind::Roared);
    if (king.act == Act::Telling && steps >= kBossTellSteps && king.actTick != world.tick)
        begin(world, king, Act::Striking);
    if (king.act != Act::Striking) return;

    for (Larva& larva : world.larvae) {
        const Vec2 toMouth = king.body.at - larva.body.at;
        if (length(toMouth) < kInhaleRadius && !isFollowing(world, larva))
            larva.body.velocity = direction(toMouth) * kSuction;
    }
    swallowNear(world, king, {king.body.at, king.body.radius + 8});
    if (world.stepsSince(king.actTick) < kInhaleSteps) return;
    begin(world, king, Act::Roaming);
    recallBoulders(world, king);
}

}  // namespace bullwark::campaign
