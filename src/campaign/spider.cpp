#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/foes.hpp"

namespace bullwark::campaign {

namespace {

Egg* nearestUnguardedEgg(World& world, Vec2 at) {
    return nearest(world.eggs, at, [&](const Egg& egg) { return !isCradled(world, egg); });
}

void drop(World& world, Foe& spider) {
    begin(world, spider, Act::Striking);
    const Egg* egg = nearestUnguardedEgg(world, spider.aim);
    if (egg == nullptr || distance(egg->body.at, spider.aim) > kBiteRadius) return;
    spider.held = Prey{world.tick, egg->look, egg->shell};
    world.note(DeedKind::Swallowed, egg->body.at);
    world.eggs.erase(world.eggs.begin() + (egg - world.eggs.data()));
    begin(world, spider, Act::Full);
}

}  // namespace

/// Keeps out of reach above an egg while its shadow grows, then drops, and hoists the egg away.
void actAsSpider(World& world, Foe& spider) {
    constexpr float kSpeed = 130;
    constexpr int kPatienceSteps = 5 * kStepsPerSecond;
    const int steps = world.stepsSince(spider.actTick);
    if (spider.act == Act::Roaming) {
        const Egg* egg = nearestUnguardedEgg(world, spider.body.at);
        glideTo(world, spider, egg != nullptr ? egg->body.at : lurkingPlace(world, spider), kSpeed);
        if (egg != nullptr && steps > kPatienceSteps && distance(egg->body.at, spider.body.at) < 12) {
            tell(world, spider, spider.body.at, DeedKind::Chittered);
        }
        return;
    }
    spider.body.velocity = {};
    if (spider.act == Act::Telling && steps >= kSpiderTellSteps) drop(world, spider);
    if (spider.act == Act::Striking && world.stepsSince(spider.actTick) >= kDigestSteps)
        begin(world, spider, Act::Roaming);
}

}  // namespace bullwark::campaign
