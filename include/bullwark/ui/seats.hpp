#pragma once

#include <array>
#include <optional>

#include "bullwark/core/player_input.hpp"
#include "bullwark/ui/commands.hpp"

namespace bullwark {

/// Which device steers which bull. The first to be used takes the first seat, and a press on another joins.
class Seats {
public:
    explicit Seats(int count = 1) : count_(count) {}

    /// Seats the devices that have just been used. Returns whether a bull has joined.
    bool admit(const Commands& commands);

    /// Lets a lone player take up another device, without bringing in a second bull.
    void freeIfAlone() {
        if (count_ == 1) *this = Seats();
    }

    /// What the devices of one seat ask for. With no seat named, that of all devices together.
    PlayerInput inputOf(std::optional<int> seat, const Commands& commands, bool dragging) const;

    int count() const { return count_; }

private:
    std::optional<int> freeSeat(bool mayJoin);

    int count_;
    int taken_ = 0;
    // Mouse and keys share a seat until Enter parts them. A pad keeps its seat while it is unplugged.
    std::optional<int> mouse_;
    std::optional<int> keys_;
    std::array<std::optional<int>, kMaxPads> pads_;
};

}  // namespace bullwark
