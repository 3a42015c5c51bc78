#pragma once

#include <optional>
#include <utility>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

inline constexpr int kMaxPlayers = 4;

/// All that a player, or a bot, can do in one step.
struct PlayerInput {
    std::optional<Vec2> point{};  ///< Where the pointer is pressed or dragged, in screen units.
    Vec2 steer{};                 ///< From keys or a stick.
    std::optional<Vec2> aim{};    ///< Where the pointer has just moved or been pressed.
    bool fire = false;            ///< The fire button, or the pointer, has just been pressed.
    bool firing = false;          ///< It is down.
    bool action = false;  ///< The fire button, or the right mouse button, is down: a charge, or a jump.
    bool call = false;    ///< The bellow or butt button has just been pressed.
    bool rewind = false;
    bool pointerInside = false;
};

/// A fast monitor shows frames in which no step runs. This keeps their presses until a step has taken them.
class InputLatch {
public:
    void feed(const PlayerInput& frame) {
        const PlayerInput earlier = fresh_ ? waiting_ : PlayerInput{};
        waiting_ = held_ = frame;
        if (!frame.point) waiting_.point = earlier.point;
        if (frame.steer == Vec2{}) waiting_.steer = earlier.steer;
        if (!frame.aim || earlier.fire) waiting_.aim = earlier.aim;  // A shot goes where it was aimed.
        waiting_.fire = frame.fire || earlier.fire;
        waiting_.firing = frame.firing || earlier.firing;
        waiting_.action = frame.action || earlier.action;
        waiting_.call = frame.call || earlier.call;
        held_.fire = held_.call = false;
        fresh_ = true;
    }

    PlayerInput take() { return std::exchange(fresh_, false) ? waiting_ : held_; }

private:
    PlayerInput waiting_;
    PlayerInput held_;  ///< For the further steps of a slow frame.
    bool fresh_ = false;
};

}  // namespace bullwark
