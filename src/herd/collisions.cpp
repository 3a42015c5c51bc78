#include "bullwark/herd/collisions.hpp"

#include <array>
#include <utility>

namespace bullwark::herd {
namespace {

using physics::Meeting;

struct Rule {
    Kind stronger;
    Kind weaker;
    Meeting meeting;
};

// Bodies of one kind pass through each other, which lets a good player drive several eggs at once.
constexpr std::array kRules{
    Rule{Kind::Obstacle, Kind::Player, Meeting::Push}, Rule{Kind::Obstacle, Kind::Enemy, Meeting::Push},
    Rule{Kind::Obstacle, Kind::Larva, Meeting::Push},  Rule{Kind::Obstacle, Kind::Egg, Meeting::Push},
    Rule{Kind::Player, Kind::Enemy, Meeting::Push},    Rule{Kind::Player, Kind::Larva, Meeting::Push},
    Rule{Kind::Player, Kind::Egg, Meeting::Push},      Rule{Kind::Enemy, Kind::Larva, Meeting::Report},
    Rule{Kind::Enemy, Kind::Egg, Meeting::Push},       Rule{Kind::Larva, Kind::Egg, Meeting::Push},
};

constexpr physics::Kind numberOf(Kind kind) {
    return std::to_underlying(kind);
}
static_assert(numberOf(Kind::Obstacle) == physics::kFixed);

}  // namespace

Rect boundsOf(Kind kind, const Tuning& tuning) {
    const auto openToTheForest = [&](float radius) {
        return Rect{radius, -kFar, tuning.field.x - radius, tuning.field.y - radius};
    };
    switch (kind) {
        case Kind::Obstacle: break;
        case Kind::Player: return tuning.playerBounds;
        case Kind::Enemy: return {-kFar, tuning.forestEdge, kFar, tuning.field.y};
        case Kind::Larva: return openToTheForest(tuning.larvaRadius);
        case Kind::Egg: return openToTheForest(tuning.eggRadius);
    }
    return kEverywhere;
}

physics::ContactTable contactTable(const Tuning& tuning) {
    physics::ContactTable table;
    for (const Rule& rule : kRules) table.set(numberOf(rule.stronger), numberOf(rule.weaker), rule.meeting);
    for (const Kind kind : {Kind::Player, Kind::Enemy, Kind::Larva, Kind::Egg}) {
        table.confine(numberOf(kind), boundsOf(kind, tuning));
    }
    return table;
}

void collide(World& world, const physics::ContactTable& table, physics::CircleSolver& solver) {
    solver.clear();
    forEachBody(world,
                [&](Kind kind, const Body& body) { solver.add({numberOf(kind), body.id}, body.circle()); });
    solver.solve(table);

    auto solved = solver.bodies().begin();
    forEachBody(world, [&](Kind, Body& body) { body.at = (solved++)->circle.centre; });
    world.contacts.assign(solver.contacts().begin(), solver.contacts().end());
}

}  // namespace bullwark::herd
