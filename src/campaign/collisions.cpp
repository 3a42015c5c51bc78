#include "bullwark/campaign/collisions.hpp"

#include <array>
#include <span>

#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/props.hpp"

namespace bullwark::campaign {

namespace {

using physics::Meeting;

static_assert(numberOf(Kind::Rooted) == physics::kFixed);

/// A log is a row of circles, at these shares of its half length.
constexpr std::array kLogKnots{-1.0F, -0.67F, -0.33F, 0.0F, 0.33F, 0.67F, 1.0F};

physics::ContactTable contactTable(const Level& level) {
    constexpr std::array kLoose{Kind::Bull, Kind::Foe,   Kind::Boulder, Kind::Log,
                                Kind::Egg,  Kind::Larva, Kind::Crowd};
    physics::ContactTable table;
    const auto set = [&](Kind a, Kind b, Meeting meeting) { table.set(numberOf(a), numberOf(b), meeting); };
    for (const Kind kind : kLoose) {
        for (const Kind other : kLoose) set(kind, other, Meeting::Jostle);
        set(Kind::Rooted, kind, kind == Kind::Crowd ? Meeting::Jostle : Meeting::Collide);
        table.confine(numberOf(kind), level.walkable);
    }
    for (const Kind kind : {Kind::Foe, Kind::Boulder, Kind::Log, Kind::Egg})
        set(Kind::Bull, kind, Meeting::Collide);
    for (const Kind kind : {Kind::Foe, Kind::Boulder}) set(Kind::Foe, kind, Meeting::Collide);
    set(Kind::Bull, Kind::Phantom, Meeting::Report);
    set(Kind::Log, Kind::Log, Meeting::None);  // Or its own circles would push each other.
    table.confine(numberOf(Kind::Phantom), level.walkable);
    return table;
}

bool standsInTheWay(const World& world, const Prop& prop) {
    return isRooted(prop.kind) && (prop.kind != PropKind::Stone || isWhole(world, prop));
}

/// Calls `visit(kind, body, mass)` for all but logs. A mass of 0 cannot be moved.
template <class AnyWorld, class Visit>
void forEachCircle(AnyWorld& world, Visit visit) {
    for (auto& prop : world.props) {
        if (standsInTheWay(world, prop)) visit(Kind::Rooted, prop.body, 0.0F);
        if (prop.kind == PropKind::Boulder) visit(Kind::Boulder, prop.body, 5.0F);
    }
    for (auto& bull : world.bulls) visit(Kind::Bull, bull.body, bull.move == Move::Dash ? 60.0F : 4.0F);
    for (auto& foe : world.foes) {
        // Whatever it weighs on its feet, one that has been bowled over skids like any other.
        const bool skids = foe.act == Act::Stunned && !isBoss(foe.kind);
        visit(isSolid(foe) ? Kind::Foe : Kind::Phantom, foe.body, skids ? 2.0F : speciesOf(foe.kind).mass);
    }
    for (auto& egg : world.eggs) visit(Kind::Egg, egg.body, egg.shell == Shell::Heavy ? 4.0F : 0.6F);
    for (auto& larva : world.larvae) visit(Kind::Larva, larva.body, 0.3F);
}

/// Its circles have each been pushed by themselves. The log is the straight row that fits them best.
void straighten(Prop& log, std::span<const physics::Body> knots) {
    Vec2 centre;
    Vec2 axis;
    Vec2 velocity;
    for (std::size_t i = 0; i < kLogKnots.size(); ++i) {
        centre += knots[i].circle.centre;
        axis += (knots[i].circle.centre - log.body.at) * kLogKnots.at(i);
        velocity += knots[i].momentum.velocity;
    }
    log.body.at = centre / kLogKnots.size();
    log.body.velocity = velocity / kLogKnots.size();
    log.axis = direction(axis);
}

}  // namespace

void addBodies(const World& world, Workspace& workspace) {
    physics::CircleSolver& solver = workspace.solver;
    solver.clear();
    forEachCircle(world, [&](Kind kind, const Body& body, float mass) {
        solver.add({numberOf(kind), body.id}, body.circle(), {body.velocity, mass > 0 ? 1 / mass : 0});
    });
    for (const Prop& prop : world.props) {
        if (prop.kind != PropKind::Log) continue;
        for (const float share : kLogKnots) {
            solver.add({numberOf(Kind::Log), prop.body.id},
                       {prop.body.at + prop.axis * (share * kLogHalfLength), prop.body.radius},
                       {prop.body.velocity, 1.4F});
        }
    }

    workspace.walls = world.level->walls;
    for (std::size_t i = 0; i < world.level->gates.size(); ++i) {
        const std::vector<physics::Wall>& bars = world.level->gates[i].bars;
        if (!isOpen(world, i)) workspace.walls.insert(workspace.walls.end(), bars.begin(), bars.end());
    }
}

void collide(World& world, Workspace& workspace) {
    physics::CircleSolver& solver = workspace.solver;
    solver.solve(contactTable(*world.level), workspace.walls);
    std::size_t next = 0;
    forEachCircle(world, [&](Kind, Body& body, float) {
        body.at = solver.bodies()[next].circle.centre;
        body.velocity = solver.bodies()[next++].momentum.velocity;
    });
    for (Prop& prop : world.props) {
        if (prop.kind != PropKind::Log) continue;
        straighten(prop, solver.bodies().subspan(next));
        next += kLogKnots.size();
    }
    world.contacts.assign(solver.contacts().begin(), solver.contacts().end());
}

}  // namespace bullwark::campaign
