#include "bullwark/herd/pasture.hpp"

namespace bullwark::herd {

Body newBody(Pasture& pasture, Vec2 at, float radius) {
    return {.id = pasture.nextId++, .at = at, .radius = radius, .before = at, .bornTick = pasture.tick};
}

void beginTick(Pasture& pasture) {
    pasture.events.clear();
    if (pasture.tick++ == 0) pasture.events.push_back({EventKind::Began, pasture.tuning.field / 2});
    if (pasture.outcome == Outcome::Playing) ++pasture.playedSteps;
}

}  // namespace bullwark::herd
