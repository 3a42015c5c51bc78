#include "bullwark/burrow/level_validator.hpp"

#include <algorithm>
#include <vector>

#include "bullwark/burrow/reachability.hpp"

namespace bullwark::burrow {

namespace {

bool isHiddenByEarlierDoor(const Room& room, std::size_t doorIndex) {
    const Rect& box = room.doors[doorIndex].box;
    return std::ranges::any_of(std::span{room.doors}.first(doorIndex), [&](const Door& earlier) {
        return earlier.box.intersection(box).area() == box.area();
    });
}

/// Follows every door that can be used, from the first room's start.
class LevelExplorer {
public:
    explicit LevelExplorer(std::span<const InspectedRoom> rooms) : rooms_(rooms) {
        for (const InspectedRoom& room : rooms) visits_.push_back({RoomReachability(room.draft->room)});
        enter(0, getRoom(0).start);
        while (!pendingRooms_.empty()) {
            const std::size_t roomIndex = pendingRooms_.back();
            pendingRooms_.pop_back();
            followDoors(roomIndex);
        }
    }

    void report(std::size_t roomIndex) const {
        const auto& [draft, inspection] = rooms_[roomIndex];
        const Visit& visit = visits_[roomIndex];
        const auto add = [&](const map::Object& object, std::string_view cause) {
            canFinish_ ? inspection->warn(object, cause) : inspection->complain(object, cause);
        };
        for (const auto& [object, feet] : draft->startObjects) {
            const Fall fall =
                std::ranges::contains(visit.entrances, feet) ? simulateFall(draft->room, feet) : Fall::Safe;
            if (fall == Fall::Fatal)
                add(*object, "it is over a pit, thorns or an enemy, and the player always tumbles");
            if (fall == Fall::SafeIfSteered)
                inspection->warn(
                    *object, "it is over a pit, thorns or an enemy, so the player tumbles unless they steer");
        }
        if (!visit.hasSafeEntrance) return;

        for (std::size_t i = 0; i < draft->room.things.size(); ++i) {
            const Thing& thing = draft->room.things[i];
            if (thing.kind == Kind::Egg && !visit.reachability.canTouch(thing.home))
                add(*draft->thingObjects[i],
                    "the player cannot reach it: it is inside rock, walled off or too far to jump");
            else if (thing.kind == Kind::Egg && visit.isEggDeadEnd)
                add(*draft->thingObjects[i], "the player can reach no door after taking it");
        }
        for (std::size_t i = 0; i < draft->room.doors.size(); ++i) {
            if (isHiddenByEarlierDoor(draft->room, i))
                add(*draft->links[i].door, "another door covers it, and is always entered instead");
            if (!visit.reachability.canEnter(draft->room.doors[i]))
                add(*draft->links[i].door,
                    "the player cannot stand in it: it is inside rock, has no floor, is walled off or is too "
                    "far to jump");
        }
    }

    bool canFinish() const { return canFinish_; }

private:
    struct Visit {
        RoomReachability reachability;
        std::vector<Vec2> entrances{};
        bool hasSafeEntrance = false;
        bool isEggDeadEnd = false;
    };

    const Room& getRoom(std::size_t index) const { return rooms_[index].draft->room; }

    void enter(std::size_t roomIndex, Vec2 feet) {
        Visit& visit = visits_[roomIndex];
        if (std::ranges::contains(visit.entrances, feet)) return;
        visit.entrances.push_back(feet);
        if (simulateFall(getRoom(roomIndex), feet) == Fall::Fatal) return;
        visit.hasSafeEntrance = true;
        visit.reachability.addEntrance(feet);
        if (!std::ranges::contains(pendingRooms_, roomIndex)) pendingRooms_.push_back(roomIndex);
    }

    void followDoors(std::size_t roomIndex) {
        const Room& room = getRoom(roomIndex);
        Visit& visit = visits_[roomIndex];
        std::vector<Rect> eggs;
        for (const Thing& thing : room.things) {
            if (thing.kind == Kind::Egg) eggs.push_back(thing.home);
        }
        // Once the egg has left by any door, the player may come back and find every lock open.
        const RoomReachability withEgg = visit.reachability.computeOnwardFrom(eggs);
        visit.isEggDeadEnd =
            std::ranges::none_of(room.doors, [&](const Door& door) { return withEgg.canEnter(door); });

        for (std::size_t i = 0; i < room.doors.size(); ++i) {
            const Door& door = room.doors[i];
            if ((door.locked && visit.isEggDeadEnd) || isHiddenByEarlierDoor(room, i) ||
                !visit.reachability.canEnter(door))
                continue;
            if (door.finishes) {
                canFinish_ = true;
            } else {
                enter(door.room, door.arrival);
            }
        }
    }

    std::span<const InspectedRoom> rooms_;
    std::vector<Visit> visits_;
    std::vector<std::size_t> pendingRooms_;
    bool canFinish_ = false;
};

}  // namespace

void validateReachability(std::span<const InspectedRoom> rooms) {
    const LevelExplorer explorer(rooms);
    for (std::size_t i = 0; i < rooms.size(); ++i) explorer.report(i);
    if (explorer.canFinish()) return;

    const bool hasFinish = std::ranges::any_of(rooms, [](const InspectedRoom& room) {
        return std::ranges::contains(room.draft->room.doors, true, &Door::finishes);
    });
    rooms.front().inspection->complain(
        hasFinish ? "the player can use no door that finishes the level"
                  : "no door finishes the level; set 'finish' on one, or clear its 'to' and 'start'");
}

}  // namespace bullwark::burrow
