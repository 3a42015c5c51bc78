#include "bullwark/burrow/room_reader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "bullwark/core/step_clock.hpp"
#include "bullwark/map/lint.hpp"
#include "bullwark/map/text.hpp"
#include "bullwark/physics/box_sweep.hpp"

namespace bullwark::burrow {

namespace {

constexpr std::size_t kMaxThings = 100;
constexpr float kToadSpeed = 80;
constexpr float kLedgeThickness = 16;
constexpr float kThornMargin = 14;  // A graze is forgiven.
constexpr float kDeepestSinking = 24;

/// Joins a box to the last one if they are neighbours in a row, so that a step has fewer to try.
void addRun(std::vector<Rect>& boxes, const Rect& box) {
    if (!boxes.empty() && boxes.back().top == box.top && boxes.back().right == box.left) {
        boxes.back().right = box.right;
    } else {
        boxes.push_back(box);
    }
}

bool hits(const Rect& box, std::span<const Rect> solids) {
    return std::ranges::any_of(solids, [&](const Rect& solid) { return overlaps(box, solid); });
}

class RoomReader {
public:
    RoomReader(const map::Map& map, map::Inspection& inspection) : map_(map), inspection_(inspection) {}

    RoomDraft read() {
        if (map_.columns != kColumns || map_.rows != kRows || map_.tileSize != Vec2{kTile, kTile}) {
            inspection_.complain(fmt::format("a room is {} x {} tiles of {}, and this is {} x {} of {} x {}",
                                             kColumns, kRows, kTile, map_.columns, map_.rows, map_.tileSize.x,
                                             map_.tileSize.y));
            inspection_.finish();
        }

        room_.hint = inspection_.hint();
        for (const map::Layer& layer : map_.layers) readTiles(layer);
        if (room_.solids.empty()) inspection_.complain("it has no tiles on a layer named 'collisions'");
        // The sides are walls, as high as any jump can reach.
        room_.solids.push_back({-kTile, -kRoomArea.bottom * 4, 0, kRoomArea.bottom * 2});
        room_.solids.push_back(room_.solids.back().moved({kRoomArea.right + kTile, 0}));

        for (const map::Layer& layer : map_.layers) {
            for (const map::Object& object : layer.objects) readObject(object);
        }
        chooseStart();
        if (room_.doors.empty()) inspection_.complain("it has no object of the class 'door'");
        return std::move(draft_);
    }

private:
    void readTiles(const map::Layer& layer) {
        for (const map::Tile& tile : layer.tiles) {
            const Rect box = map_.boxOf(tile, layer);
            if (!overlaps(box, kRoomArea)) continue;
            if (layer.is("collisions")) addRun(room_.solids, box);
            if (layer.is("platforms"))
                addRun(room_.ledges, {box.left, box.top, box.right, box.top + kLedgeThickness});
            if (layer.is("hazards"))
                room_.hazards.push_back(Rect::around(box.centre(), Vec2{1, 1} * (kTile - 2 * kThornMargin)));
        }
    }

    void readObject(const map::Object& object) {
        if (isScenery(object)) return;
        warnOfGeometry(object);
        const auto kind =
            static_cast<std::size_t>(std::ranges::find(kKindNames, object.type) - kKindNames.begin());
        if (!kRoomArea.contains(object.box.centre())) {
            inspection_.complain(object, "it lies outside the room");
        } else if (room_.things.size() + room_.doors.size() + draft_.starts.size() >= kMaxThings) {
            inspection_.complain(object,
                                 fmt::format("a room holds at most {} objects with a class", kMaxThings));
        } else if (object.type == "start") {
            readStart(object);
        } else if (object.type == "door") {
            readDoor(object);
        } else if (kind < kKindNames.size()) {
            room_.things.push_back(thingOf(static_cast<Kind>(kind), object));
            draft_.thingObjects.push_back(&object);
        } else {
            constexpr std::array<std::string_view, 4> kOtherClasses{"start", "door", "light", "shadow"};
            inspection_.complain(object, "Burrow has nothing of that class" +
                                             map::suggestName(object.type, {kKindNames, kOtherClasses}));
        }
    }

    void warnOfGeometry(const map::Object& object) {
        if (object.type != "door" && object.type != "draught") {
            map::warnOfIgnoredGeometry(map_, object, 2 * kTile + 8, inspection_);
        } else if (object.type == "draught" && object.box.area() <= 0) {
            inspection_.warn(object, "it has no area, so it lifts nothing");
        } else if (object.box.area() > 0 &&
                   (object.shape != map::Shape::Box || std::fmod(object.degrees, 90.0F) != 0)) {
            inspection_.warn(object,
                             "it is not an upright rectangle, so the upright rectangle around it is used");
        }
    }

    /// Something placed by hand a little into the floor is lifted onto it.
    Rect settled(const map::Object& object, Vec2 size) const {
        const Rect raised = standingAt(footOf(map::computeBounds(object)) - Vec2{0, kDeepestSinking}, size);
        return raised.moved({0, dropFrom(raised, kDeepestSinking)});
    }

    float dropFrom(const Rect& box, float furthest) const {
        for (const auto* boxes : {&room_.solids, &room_.ledges}) {
            for (const Rect& floor : *boxes) furthest = physics::sweepDown(box, furthest, floor);
        }
        return furthest;
    }

    void readStart(const map::Object& object) {
        const Rect box = settled(object, kCalfSize);
        if (hits(box, room_.solids))
            inspection_.complain(object, "the player would start inside a solid tile");
        if (hits(box, room_.hazards)) inspection_.complain(object, "the player would start among thorns");
        if (!draft_.starts.emplace(map::lowerCase(object.name), footOf(box)).second) {
            inspection_.complain(object, "another start has the same name");
        }
        draft_.startObjects.emplace_back(&object, footOf(box));
        if (object.id < firstStartId_) room_.start = footOf(box);
        firstStartId_ = std::min(firstStartId_, object.id);
    }

    /// The one with no name, or else the one that was placed first.
    void chooseStart() {
        if (draft_.starts.empty()) inspection_.complain("it has no object of the class 'start'");
        if (draft_.starts.contains("")) room_.start = draft_.starts[""];
    }

    void readDoor(const map::Object& object) {
        const Rect bounds = map::computeBounds(object);
        const Rect box = bounds.area() > 0 ? bounds : standingAt(footOf(bounds), {2 * kTile, 2 * kTile});
        if (box.width() < kCalfSize.x + 10)
            inspection_.complain(object, "it is too narrow: a door is at least 60 wide");
        const RoomDraft::Link link{&object, inspection_.text(&object, "to"),
                                   map::lowerCase(inspection_.text(&object, "start"))};
        // A project's class default is false unless its author sets it, so only the door's own property can
        // prevent this.
        const bool leadsNowhere = link.file.empty() && link.start.empty();
        const bool finishes = inspection_.flag(&object, "finish", leadsNowhere) ||
                              (leadsNowhere && !object.properties.contains("finish"));
        room_.doors.push_back(
            {.box = box, .locked = inspection_.flag(&object, "locked"), .finishes = finishes});
        draft_.links.push_back(link);
    }

    Thing thingOf(Kind kind, const map::Object& object) {
        const Rect bounds = map::computeBounds(object);
        const Vec2 centre = bounds.centre();
        switch (kind) {
            case Kind::Egg: return {kind, settled(object, {44, 56})};
            case Kind::Spring: return {kind, settled(object, {56, 30})};
            case Kind::Crate: return {kind, settled(object, {kTile, kTile})};
            case Kind::Crumble:
                return {kind, Rect{-kTile / 2, 0, kTile / 2, kLedgeThickness}.moved({centre.x, bounds.top})};
            case Kind::Toad: return patrolling(settled(object, {46, 40}));
            case Kind::Spider: {
                const Rect box = Rect::around(centre, {44, 34});
                const float toFloor = dropFrom(box, kRoomArea.bottom - box.bottom) / kTile;
                return swinging(
                    {kind, box, {0, kTile * inspection_.number(&object, "down", toFloor, {0, kRows})}},
                    object);
            }
            case Kind::Lift: {
                const Vec2 tiles{inspection_.number(&object, "across", 0, {-kColumns, kColumns}),
                                 inspection_.number(&object, "down", 0, {-kRows, kRows})};
                return swinging({kind, Rect{-kTile, 0, kTile, kLedgeThickness}.moved({centre.x, bounds.top}),
                                 tiles * kTile},
                                object);
            }
            case Kind::Draught: break;
        }
        return {kind, bounds.intersection(kRoomArea)};
    }

    Thing swinging(Thing thing, const map::Object& object) {
        const float steps = inspection_.number(&object, "seconds", 4, {1, 60}) * kStepsPerSecond;
        thing.periodSteps = static_cast<int>(steps);
        thing.headStartSteps = static_cast<int>(steps * inspection_.number(&object, "phase", 0, {0, 1}));
        return thing;
    }

    /// A toad's beat reaches each way to a wall, thorns or the end of its floor.
    Thing patrolling(const Rect& box) const {
        constexpr float kPace = 8;
        const auto reach = [&](float way) {
            float gone = 0;
            for (;; gone += kPace) {
                const Rect next = box.moved({way * (gone + kPace), 0});
                const float edge = way > 0 ? next.right - 1 : next.left;
                if (hits(next, room_.solids) || hits(next, room_.hazards) ||
                    dropFrom({edge, next.top, edge + 1, next.bottom}, 2) > 1)
                    return gone;
            }
        };
        const float left = reach(-1);
        const float span = left + reach(1);
        const auto steps = [](float distance) {
            return static_cast<int>(distance / kToadSpeed * kStepsPerSecond);
        };
        return {Kind::Toad, box.moved({-left, 0}), {span, 0}, std::max(1, steps(2 * span)), steps(left)};
    }

    const map::Map& map_;
    map::Inspection& inspection_;
    RoomDraft draft_;
    Room& room_ = draft_.room;
    int firstStartId_ = std::numeric_limits<int>::max();
};

}  // namespace

RoomDraft readRoom(const map::Map& map, map::Inspection& inspection) {
    return RoomReader(map, inspection).read();
}

}  // namespace bullwark::burrow
