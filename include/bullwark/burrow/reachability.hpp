#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/burrow/level.hpp"

namespace bullwark::burrow {

/// Where the calf can get to in one room: a flood fill over its feet's positions, bounded by the parabola of
/// each jump. It overestimates, so what it excludes is certainly out of reach.
class RoomReachability {
public:
    /// `room` must outlive it.
    explicit RoomReachability(const Room& room);

    void addEntrance(Vec2 feet);
    bool canTouch(const Rect& box) const;
    bool canEnter(const Door& door) const;
    /// Where the calf can get to after it has touched one of `boxes`.
    RoomReachability computeOnwardFrom(std::span<const Rect> boxes) const;

private:
    struct Cell {
        bool isOpen = true;
        bool isOnLedge = false;
        bool isOnGround = false;
        float launchSpeed = 0;  ///< Of the fastest jump, spring or bounce from here.

        float riseSpeed = 0;  ///< The fastest at which the calf passes upward through it.
        bool isReached = false;
        bool isLaunchQueued = false;
        bool canUseDoor = false;
        int lastFillId = 0;
    };

    /// A horizontal run of cells from which the calf takes off.
    struct Launch {
        int firstCell = 0;
        int lastCell = 0;
        float speed = 0;
        bool isOnGround = false;
    };

    void addGround(const Rect& surfaces);
    void addLauncher(const Rect& box, float speed);
    void fillAll(std::vector<Launch> pending);
    void fill(const Launch& launch, std::vector<Launch>& pending);
    Launch makeLaunch(int index);
    bool hasCell(const Rect& feetRegion, bool Cell::* flag) const;
    Cell& getCell(int index) { return cells_[static_cast<std::size_t>(index)]; }

    const Room* room_;
    std::vector<Cell> cells_;
    int fillCount_ = 0;
};

enum class Fall : std::uint8_t { Safe, SafeIfSteered, Fatal };

/// Simulates the calf from `feet` until it lands, with every sequence of steering.
Fall simulateFall(const Room& room, Vec2 feet);

}  // namespace bullwark::burrow
