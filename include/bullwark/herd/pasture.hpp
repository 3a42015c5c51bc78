#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "bullwark/herd/entities.hpp"
#include "bullwark/herd/tuning.hpp"
#include "bullwark/mode/particles.hpp"
#include "bullwark/mode/result.hpp"
#include "bullwark/physics/circle_solver.hpp"

namespace bullwark::herd {

enum class EventKind : std::uint8_t {
    Began,
    Targeted,
    Footfall,
    Laid,
    Cracked,
    Hatched,
    Frightened,
    Saved,
    Eaten,
    Nudged,
    Bumped,
    ShovedToadskin,
    ShovedBarkskin,
    Warned,
};

/// Something that happened in the last step, for effects and sound to follow.
struct Event {
    EventKind kind{};
    Vec2 at{};
    int look = 0;
    Vec2 way{};
};

/// The latest rescue, which the HUD and the sound celebrate, and from which the campaign scores a line.
struct Rescue {
    int tick = kLongAgo;
    int run = 0;  ///< How many came just before it, with no loss between.
};

/// What every herding game has: the flock, its tally, and what has just happened. Each game's world adds its
/// bulls and enemies.
struct Pasture {
    Tuning tuning{};
    Random random{};
    int tick = 0;
    int nextId = 0;
    int saved = 0;
    int lost = 0;
    Outcome outcome = Outcome::Playing;
    int playedSteps = 0;  ///< Stops counting at the end of the round.
    Rescue lastRescue{};

    // Each vector of bodies is in order of id.
    std::vector<Egg> eggs{};
    std::vector<Larva> larvae{};

    // What the last step left for its later phases and for the views.
    std::vector<physics::Contact> contacts{};
    std::vector<Event> events{};

    // Only seen and heard.
    Particles particles{};
    int lostTick = kLongAgo;
};

/// Null if it is gone.
template <class Entities>
auto* findById(Entities& entities, int id) {
    const auto found = std::ranges::lower_bound(entities, id, {}, [](const auto& e) { return e.body.id; });
    return found != entities.end() && found->body.id == id ? &*found : nullptr;
}

/// A body with the next id, born in this tick.
Body newBody(Pasture& pasture, Vec2 at, float radius);

/// Clears the last step's events, and moves the clocks on.
void beginTick(Pasture& pasture);

}  // namespace bullwark::herd
