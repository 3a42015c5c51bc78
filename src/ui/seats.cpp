#include "bullwark/ui/seats.hpp"

namespace bullwark {

namespace {

void addControls(PlayerInput& input, const Controls& controls) {
    input.steer += controls.steer;
    input.fire = input.fire || controls.fire;
    input.firing = input.firing || controls.firing;
    input.action = input.action || controls.firing;
    input.call = input.call || controls.call;
    input.rewind = input.rewind || controls.rewind;
}

void addPointer(PlayerInput& input, const Pointer& pointer, bool dragging) {
    const bool right = pointer.rightHeld || pointer.rightPressed;
    if (dragging) input.point = pointer.at;
    if (pointer.moved || pointer.pressed || right) input.aim = pointer.at;
    input.fire = pointer.pressed;
    input.firing = dragging;
    input.action = right;
    input.call = pointer.middlePressed;
    input.pointerInside = pointer.inside;
}

}  // namespace

bool Seats::admit(const Commands& commands) {
    const int before = count_;
    const Pointer& pointer = commands.pointer;
    if (!mouse_) {
        const bool pressed =
            pointer.pressed || pointer.rightPressed || commands.keys.fire || commands.keysJoin;
        if (pressed || commands.keys.isInUse())
            mouse_ = keys_ = freeSeat(pressed || commands.keys.steer != Vec2{});
    } else if (commands.keysJoin && keys_ == mouse_) {
        keys_ = freeSeat(true).or_else([&] { return mouse_; });
    }
    for (std::size_t i = 0; i < kMaxPads; ++i) {
        const Controls& pad = commands.pads.at(i);
        if (!pads_.at(i) && (pad.anyPress || pad.isInUse())) pads_.at(i) = freeSeat(pad.anyPress);
    }
    return count_ > before;
}

std::optional<int> Seats::freeSeat(bool mayJoin) {
    if (taken_ == count_) {
        if (!mayJoin || count_ == kMaxPlayers) return std::nullopt;
        ++count_;
    }
    return taken_++;
}

PlayerInput Seats::inputOf(std::optional<int> seat, const Commands& commands, bool dragging) const {
    PlayerInput input;
    if (!seat || mouse_ == seat) addPointer(input, commands.pointer, dragging);
    if (!seat || keys_ == seat) addControls(input, commands.keys);
    for (std::size_t i = 0; i < kMaxPads; ++i) {
        if (!seat || pads_.at(i) == seat) addControls(input, commands.pads.at(i));
    }
    return input;
}

}  // namespace bullwark
