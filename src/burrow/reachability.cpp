#include "bullwark/burrow/reachability.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>

#include "bullwark/burrow/rules.hpp"

namespace bullwark::burrow {

namespace {

constexpr float kFillCellSize = 8;
/// A position is this near to its cell's, at most. Each test is relaxed by it.
constexpr float kRounding = kFillCellSize / 2;
/// From the top of a spring's throw out of the room's top row, to where the calf has fallen out.
constexpr float kFillTop = -560;
constexpr int kFillColumnCount = static_cast<int>(kRoomArea.right / kFillCellSize) + 1;
constexpr int kFillRowCount =
    static_cast<int>((kRoomArea.bottom + kCalfSize.y - kFillTop) / kFillCellSize) + 2;

constexpr float kGraceSeconds = secondsIn(kGraceSteps + 1);
constexpr Vec2 kGraceDistance{kRunSpeed * kGraceSeconds, kGravity * kGraceSeconds * kGraceSeconds / 2};

Vec2 getFeet(int index) {
    const std::div_t cell = std::div(index, kFillColumnCount);
    return Vec2{static_cast<float>(cell.rem), static_cast<float>(cell.quot)} * kFillCellSize +
           Vec2{0, kFillTop};
}

/// Calls `visit(index)` for each cell whose position is in `region`.
void forEachCellIn(const Rect& region, auto visit) {
    const Rect cells = region.moved({0, -kFillTop})
                           .scaled(Vec2{1, 1} / kFillCellSize)
                           .intersection({0, 0, kFillColumnCount - 1, kFillRowCount - 1});
    for (auto row = static_cast<int>(std::ceil(cells.top)); static_cast<float>(row) <= cells.bottom; ++row) {
        for (auto column = static_cast<int>(std::ceil(cells.left)); static_cast<float>(column) <= cells.right;
             ++column)
            visit(row * kFillColumnCount + column);
    }
}

/// The positions of the feet at which the calf overlaps `box`, expanded by `margin`.
Rect toFeetRegion(const Rect& box, float margin) {
    return Rect{box.left - kCalfSize.x / 2, box.top, box.right + kCalfSize.x / 2, box.bottom + kCalfSize.y}
        .expanded({margin, margin});
}

/// The greatest height above a launch at a horizontal distance from it. It is negative far away.
float computeMaxHeight(float speed, float distance) {
    const float fallSeconds =
        std::max(0.0F, (distance - kGraceDistance.x - 2 * kFillCellSize) / kRunSpeed - speed / kGravity);
    const float acceleratingSeconds = std::min(fallSeconds, kFastestFall / kGravity);
    const float drop = kGravity * acceleratingSeconds * acceleratingSeconds / 2 +
                       kFastestFall * (fallSeconds - acceleratingSeconds);
    return speed * speed / (2 * kGravity) - drop + kFillCellSize;
}

Rect getTop(const Rect& box) {
    return {box.left, box.top, box.right, box.top};
}

/// The parts of a horizontal surface that no solid stands on. The joints of a wall are no footholds.
std::vector<Rect> findExposedParts(const Rect& surface, std::span<const Rect> solids) {
    std::vector<Rect> covers;
    for (const Rect& solid : solids) {
        if (overlaps(solid, {surface.left, surface.top - 2, surface.right, surface.top - 1}))
            covers.push_back(solid);
    }
    std::ranges::sort(covers, {}, &Rect::left);
    std::vector<Rect> parts;
    Rect rest = surface;
    for (const Rect& cover : covers) {
        if (cover.left > rest.left) parts.push_back({rest.left, rest.top, cover.left, rest.top});
        rest.left = std::max(rest.left, cover.right);
    }
    if (rest.left < rest.right) parts.push_back(rest);
    return parts;
}

Rect computeSweptBox(const Thing& thing) {
    return computeBounds(std::array{Vec2{thing.home.left, thing.home.top},
                                    Vec2{thing.home.right, thing.home.bottom},
                                    Vec2{thing.home.left, thing.home.top} + thing.travel,
                                    Vec2{thing.home.right, thing.home.bottom} + thing.travel});
}

bool hasLanded(const World& world) {
    return world.calf.groundedTick == world.tick || world.calf.fallSpeed < 0;
}

bool canLand(const World& start, std::span<const PlayerInput> inputs) {
    // In a fall, the state after each step depends only on x.
    std::map<float, World> worlds{{0, start}};
    while (!worlds.empty()) {
        for (const auto& [x, previous] : std::exchange(worlds, {})) {
            for (const PlayerInput& input : inputs) {
                World world = previous;
                step(world, input);
                if (world.phase == Phase::Hurt) continue;
                if (hasLanded(world)) return true;
                worlds.try_emplace(std::round(world.calf.at.x), world);
            }
        }
    }
    return false;
}

}  // namespace

RoomReachability::RoomReachability(const Room& room)
    : room_(&room), cells_(std::size_t{kFillColumnCount} * kFillRowCount) {
    const auto block = [&](const Rect& box) {
        forEachCellIn(toFeetRegion(box, -kRounding - 0.5F),
                      [&](int index) { getCell(index).isOpen = false; });
    };
    const auto addExposedTop = [&](const Rect& box) {
        for (const Rect& part : findExposedParts(getTop(box), room.solids)) addGround(part);
    };
    for (const Rect& solid : room.solids) {
        block(solid);
        addExposedTop(solid);
    }
    // A step can cut the corner of thorns.
    for (const Rect& thorns : room.hazards) block(thorns.expanded({-kRunSpeed * kStepSeconds, 0}));
    for (const Rect& ledge : room.ledges) {
        addExposedTop(ledge);
        forEachCellIn(getTop(ledge).expanded({kCalfSize.x / 2 - kRounding - 1, kRounding}),
                      [&](int index) { getCell(index).isOnLedge = true; });
    }
    for (const Thing& thing : room.things) {
        const Rect swept = computeSweptBox(thing);
        // A lift carries the calf down through a ledge.
        if (thing.kind == Kind::Lift)
            forEachCellIn(toFeetRegion(swept, kFillCellSize),
                          [&](int index) { getCell(index).isOnLedge = false; });
        switch (thing.kind) {
            case Kind::Crate:
            case Kind::Crumble:
            case Kind::Lift:
                addGround({swept.left, swept.top, swept.right, swept.bottom - thing.home.height()});
                break;
            case Kind::Spring: addLauncher(swept, kSpringSpeed); break;
            case Kind::Toad: addLauncher(swept, kBounceSpeed); break;
            case Kind::Draught: addLauncher(swept, kDraughtSpeed); break;
            case Kind::Egg:
            case Kind::Spider: break;
        }
    }
}

void RoomReachability::addEntrance(Vec2 feet) {
    std::vector<Launch> pending;
    forEachCellIn(Rect::around(feet, {kFillCellSize, kFillCellSize}), [&](int index) {
        if (!getCell(index).isLaunchQueued) pending.push_back({index, index});
    });
    fillAll(std::move(pending));
}

RoomReachability RoomReachability::computeOnwardFrom(std::span<const Rect> boxes) const {
    std::vector<Launch> launches;
    for (const Rect& box : boxes) {
        forEachCellIn(toFeetRegion(box, kRounding), [&](int index) {
            const Cell& cell = cells_[static_cast<std::size_t>(index)];
            if (!cell.isReached) return;
            if (launches.empty() || launches.back().lastCell != index - 1) launches.push_back({index});
            launches.back().lastCell = index;
            launches.back().speed = std::max(launches.back().speed, cell.riseSpeed);
        });
    }
    RoomReachability onward(*room_);
    onward.fillAll(std::move(launches));
    return onward;
}

void RoomReachability::fillAll(std::vector<Launch> pending) {
    while (!pending.empty()) {
        const Launch launch = pending.back();
        pending.pop_back();
        fill(launch, pending);
    }
}

bool RoomReachability::canTouch(const Rect& box) const {
    return hasCell(toFeetRegion(box, kRounding), &Cell::isReached);
}

bool RoomReachability::canEnter(const Door& door) const {
    // The calf must be wholly within its width. One that only stands on its top does not overlap it.
    Rect region = toFeetRegion(door.box, kRounding).expanded({-kCalfSize.x, 0});
    region.top = door.box.top + 1;
    return hasCell(region, &Cell::canUseDoor);
}

void RoomReachability::addGround(const Rect& surfaces) {
    forEachCellIn(surfaces.expanded({kCalfSize.x / 2 + kRounding, kRounding}), [&](int index) {
        Cell& cell = getCell(index);
        cell.isOnGround = true;
        cell.launchSpeed = std::max(cell.launchSpeed, kJumpSpeed);
    });
}

void RoomReachability::addLauncher(const Rect& box, float speed) {
    forEachCellIn(toFeetRegion(box, kRounding), [&](int index) {
        getCell(index).launchSpeed = std::max(getCell(index).launchSpeed, speed);
    });
}

void RoomReachability::fill(const Launch& launch, std::vector<Launch>& pending) {
    const Vec2 first = getFeet(launch.firstCell);
    const float lastX = getFeet(launch.lastCell).x;
    const int fillId = ++fillCount_;
    std::vector<int> frontier;
    const auto visit = [&](int index) {
        if (index < 0 || index >= std::ssize(cells_)) return;
        Cell& cell = getCell(index);
        if (!cell.isOpen || std::exchange(cell.lastFillId, fillId) == fillId) return;
        const Vec2 feet = getFeet(index);
        const Vec2 offset{std::max({first.x - feet.x, feet.x - lastX, 0.0F}), feet.y - first.y};
        if (-offset.y > computeMaxHeight(launch.speed, offset.x)) return;

        cell.isReached = true;
        if (offset.y <= kGraceDistance.y) {
            const float squaredSpeed =
                launch.speed * launch.speed + 2 * kGravity * std::min(offset.y + kFillCellSize, 0.0F);
            cell.riseSpeed = std::max(cell.riseSpeed, std::sqrt(std::max(squaredSpeed, 0.0F)));
        }
        cell.canUseDoor |= launch.isOnGround && offset.x <= kGraceDistance.x && offset.y >= 0 &&
                           offset.y <= kGraceDistance.y;
        if (cell.launchSpeed > 0 && !cell.isLaunchQueued) pending.push_back(makeLaunch(index));
        frontier.push_back(index);
    };
    for (visit(launch.firstCell); !frontier.empty();) {
        const int index = frontier.back();
        frontier.pop_back();
        // The side walls keep a row's end from joining the next row.
        for (const int neighbour : {index - 1, index + 1, index - kFillColumnCount}) visit(neighbour);
        if (!getCell(index).isOnLedge) visit(index + kFillColumnCount);
    }
}

RoomReachability::Launch RoomReachability::makeLaunch(int index) {
    Launch launch{index, index, getCell(index).launchSpeed, getCell(index).isOnGround};
    const auto isAlike = [&](int other) {
        const Cell& cell = getCell(other);
        return cell.isOpen && cell.launchSpeed == launch.speed && cell.isOnGround == launch.isOnGround;
    };
    while (isAlike(launch.firstCell - 1)) --launch.firstCell;
    while (isAlike(launch.lastCell + 1)) ++launch.lastCell;
    for (int i = launch.firstCell; i <= launch.lastCell; ++i) getCell(i).isLaunchQueued = true;
    return launch;
}

bool RoomReachability::hasCell(const Rect& feetRegion, bool Cell::* flag) const {
    bool isFound = false;
    forEachCellIn(feetRegion, [&](int index) { isFound |= cells_[static_cast<std::size_t>(index)].*flag; });
    return isFound;
}

Fall simulateFall(const Room& room, Vec2 feet) {
    Level level{room};
    level.front().start = feet;
    const World start = newWorld(level);
    if (canLand(start, std::array{PlayerInput{}})) return Fall::Safe;
    // Butting clears a spider out of the way.
    const auto canSteer = [&](bool butts) {
        return canLand(start,
                       std::array{PlayerInput{.call = butts}, PlayerInput{.steer = {-1, 0}, .call = butts},
                                  PlayerInput{.steer = {1, 0}, .call = butts}});
    };
    return canSteer(false) || canSteer(true) ? Fall::SafeIfSteered : Fall::Fatal;
}

}  // namespace bullwark::burrow
