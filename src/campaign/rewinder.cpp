#include "bullwark/campaign/rewinder.hpp"

namespace bullwark::campaign {

/// Each copy has room for a busy moment from the start, or all of them would have to grow in turn.
void Rewinder::startAt(const World& first) {
    const auto reserve = [](std::size_t count, auto&... lists) { (lists.reserve(count), ...); };
    remembered_ = 0;
    for (World& world : past_) {
        world = first;
        reserve(4, world.bulls);
        reserve(24, world.eggs, world.larvae, world.foes, world.trails, world.fireflies, world.contacts,
                world.events, world.deeds);
        reserve(128, world.particles.all);
    }
}

}  // namespace bullwark::campaign
