#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "bullwark/campaign/entities.hpp"
#include "bullwark/herd/pasture.hpp"

namespace bullwark::campaign {

using herd::findById;

enum class DeedKind : std::uint8_t {
    WoundUp,
    Dashed,
    Crashed,
    Bowled,
    Bellowed,
    Quaked,
    Croaked,
    Lashed,
    Creaked,
    Rumbled,
    Erupted,
    Wailed,
    Chittered,
    Cawed,
    Roared,
    Swallowed,
    Freed,
    Shielded,
    Routed,
    Splashed,
    Squelched,
    Skidded,
    Bounced,
    Pressed,
    GateMoved,
    Snapped,
    Thawed,
    Thudded,
    BossHurt,
};

/// Like `herd::Event`, for what Classic does not have.
struct Deed {
    DeedKind kind{};
    Vec2 at{};
};

/// Everything in a round. It is a plain value, and rewinding is going back to an older copy.
struct World : herd::Pasture {
    const Level* level = nullptr;
    Perks perks{};
    int points = 0;
    int line = 0;        ///< How many followers have just come home in a row.
    int stillSteps = 0;  ///< A heavy blow stops the world for a moment.
    int stampedeTick = kLongAgo;
    Vec2 camera{};  ///< The middle of the screen. It decides where a click lands.

    std::vector<Bull> bulls{};
    std::vector<Foe> foes{};
    std::vector<Prop> props{};
    std::vector<Trail> trails{};
    std::vector<Firefly> fireflies{};
    // One for each of the level's.
    std::vector<int> stepsUntilEgg{};
    std::vector<int> stepsUntilFoe{};
    std::vector<int> gateOpenUntil{};

    // Only seen and heard.
    std::vector<Deed> deeds{};
    std::vector<float> gateSunk{};
    Vec2 cameraBefore{};
    int shakeTick = kLongAgo;

    bool has(Perk perk) const { return perks.test(static_cast<std::size_t>(perk)); }
    int stepsSince(int then) const { return tick - then; }
    void note(DeedKind kind, Vec2 at) { deeds.push_back({kind, at}); }
    FieldView viewFrom(Vec2 middle) const {
        return {level->viewScale, kScreen.centre() - middle * level->viewScale};
    }
};

/// Calls `visit(body)` for the body of all that lives.
template <std::derived_from<World> AnyWorld, class Visit>
void forEachCreature(AnyWorld& world, Visit visit) {
    for (auto& bull : world.bulls) visit(bull.body);
    for (auto& foe : world.foes) visit(foe.body);
    for (auto& egg : world.eggs) visit(egg.body);
    for (auto& larva : world.larvae) visit(larva.body);
}

template <std::derived_from<World> AnyWorld, class Visit>
void forEachBody(AnyWorld& world, Visit visit) {
    for (auto& prop : world.props) visit(prop.body);
    forEachCreature(world, visit);
}

/// The nearest to `at` of those that `counts` accepts, or null.
template <class Entities, class Counts>
auto* nearest(Entities& entities, Vec2 at, Counts counts) {
    decltype(entities.data()) best = nullptr;
    for (auto& entity : entities) {
        if (counts(entity) && (best == nullptr || distance(entity.body.at, at) < distance(best->body.at, at)))
            best = &entity;
    }
    return best;
}

template <class Entities>
auto* nearest(Entities& entities, Vec2 at) {
    return nearest(entities, at, [](const auto&) { return true; });
}

/// Covers all that affects play, and nothing that is only seen.
std::uint64_t hashOf(const World& world);

}  // namespace bullwark::campaign
