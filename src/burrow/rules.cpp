#include "bullwark/burrow/rules.hpp"

#include <algorithm>
#include <vector>

#include "bullwark/burrow/calf.hpp"
#include "bullwark/burrow/things.hpp"
#include "bullwark/core/hash.hpp"

namespace bullwark::burrow {

namespace {

void enterPhase(World& world, Phase phase) {
    world.phase = phase;
    world.phaseTick = world.tick;
}

void place(World& world, Vec2 feet) {
    world.calf = {.at = feet,
                  .facing = feet.x < kRoomArea.centre().x ? 1.0F : -1.0F,
                  .holdsJump = world.calf.holdsJump,
                  .before = feet};
}

void goThrough(World& world, const Door& door) {
    enterPhase(world, Phase::Arriving);
    if (door.room == world.roomIndex && !door.finishes) {
        place(world, door.arrival);
        return;
    }
    if (world.carriesEgg && world.outcome == Outcome::Playing) {
        ++world.eggs;
        world.emptiedRooms |= std::uint64_t{1} << world.roomIndex;
    }
    if (door.finishes) world.outcome = Outcome::Won;
    world.roomIndex = door.room;
    world.entrance = door.arrival;
    world.arrivedTick = world.tick;
    world.particles.all.clear();
    resetRoom(world);
}

void tryDoor(World& world, std::size_t index) {
    const Door& door = world.room().doors[index];
    world.door = index;
    world.calf.running = false;
    world.events.push_back({world.isOpen(door) ? EventKind::Opened : EventKind::Rattled, door.box.centre()});
    if (world.isOpen(door)) enterPhase(world, Phase::Entering);
}

void play(World& world, const PlayerInput& input) {
    if (const auto door = moveCalf(world, input)) {
        tryDoor(world, *door);
        return;
    }
    const Rect box = world.calf.box();
    const bool pricked =
        std::ranges::any_of(world.room().hazards, [&](const Rect& thorns) { return overlaps(box, thorns); });
    if (meetThings(world) || pricked || box.top > kRoomArea.bottom) {
        enterPhase(world, Phase::Hurt);
        if (world.outcome == Outcome::Playing) ++world.tumbles;
        world.events.push_back({EventKind::Hurt, box.centre()});
    }
}

}  // namespace

void resetRoom(World& world) {
    const std::vector<Thing>& things = world.room().things;
    world.roomTick = world.tick;
    world.carriesEgg = false;
    world.touchedTicks.assign(things.size(), kLongAgo);
    constexpr int kTakenLongAgo = kLongAgo + 1;
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (things[i].kind == Kind::Egg && world.isEmptied()) world.touchedTicks[i] = kTakenLongAgo;
    }
    place(world, world.entrance);
}

World newWorld(const Level& level, std::size_t room) {
    World world{.level = &level, .roomIndex = room, .entrance = level[room].start};
    resetRoom(world);
    return world;
}

void step(World& world, const PlayerInput& input) {
    world.events.clear();
    ++world.tick;
    if (world.outcome == Outcome::Playing) ++world.playedSteps;
    world.calf.before = world.calf.at;

    const int inPhase = world.tick - world.phaseTick;
    switch (world.phase) {
        case Phase::Arriving:
            if (inPhase >= kArrivingSteps) enterPhase(world, Phase::Playing);
            break;
        case Phase::Playing: play(world, input); break;
        case Phase::Hurt:
            if (inPhase < kHurtSteps) break;
            resetRoom(world);
            enterPhase(world, Phase::Arriving);
            break;
        case Phase::Entering: {
            const Door& door = world.room().doors[world.door];
            world.calf.at.x += std::clamp(door.box.centre().x - world.calf.at.x, -2.0F, 2.0F);
            if (inPhase >= kEnteringSteps) goThrough(world, door);
        }
    }
}

std::uint64_t hashOf(const World& world) {
    const Calf& calf = world.calf;
    Hasher hasher;
    hasher.add(world.tick, world.playedSteps, world.tumbles, world.eggs, world.emptiedRooms, world.outcome,
               world.roomIndex, world.roomTick, world.entrance, world.carriesEgg, world.phase,
               world.phaseTick, world.door);
    hasher.add(calf.at, calf.fallSpeed, calf.facing, calf.groundedTick, calf.jumpAskedTick, calf.buttTick,
               calf.holdsJump, calf.askedByButton, calf.mayCutJump, calf.lift.has_value(),
               calf.lift.value_or(0));
    for (const int tick : world.touchedTicks) hasher.add(tick);
    return hasher.value();
}

}  // namespace bullwark::burrow
