#include "bullwark/swarm/bot.hpp"

#include <algorithm>

#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/tactics.hpp"

namespace bullwark::swarm {

namespace {

using namespace campaign;

constexpr int kResolveSteps = 6 * kStepsPerSecond;

/// How far off a pit is. One that no crowd is nearing, or that another bull is nearer to, counts as further.
float costOf(const World& world, const Bull& bull, const Pit& pit) {
    const bool isBusy = std::ranges::any_of(world.crowd, [&](const Hatchling& hatchling) {
        return overlaps({pit.at - Vec2{200, 0}, 260}, {hatchling.at});
    });
    const bool isMine = nearest(world.bulls, pit.at) == &bull;
    return distance(pit.at, bull.body.at) + (pit.plugged ? kFar : 0) + (isBusy ? 0.0F : 900.0F) +
           (isMine ? 0.0F : 2000.0F);
}

}  // namespace

PlayerInput Groundskeeper::next(const World& world, std::size_t player) {
    if (player >= world.bulls.size()) return {};
    const Bull& bull = world.bulls[player];
    const bool anyIsOpen = !std::ranges::all_of(world.pits, &Pit::plugged);
    if (anyIsOpen && (world.pits[pit_].plugged || world.stepsSince(choseTick_) > kResolveSteps)) {
        const auto best = std::ranges::min_element(world.pits, {},
                                                   [&](const Pit& pit) { return costOf(world, bull, pit); });
        pit_ = static_cast<std::size_t>(best - world.pits.begin());
        choseTick_ = world.tick;
    }

    const Pit& pit = world.pits[pit_];
    const Prop* boulder =
        nearest(world.props, pit.at, [](const Prop& prop) { return prop.kind == PropKind::Boulder; });
    if (anyIsOpen && boulder != nullptr)
        return length(boulder->body.velocity) > 200 ? PlayerInput{}
                                                    : bowl(world, bull, boulder->body, pit.at);
    const Foe* toad =
        nearest(world.foes, bull.body.at, [](const Foe& foe) { return isAbroad(foe) && foe.health > 0; });
    return toad != nullptr ? charge(world, bull, toad->body) : PlayerInput{};
}

}  // namespace bullwark::swarm
