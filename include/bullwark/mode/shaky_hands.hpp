#pragma once

#include <array>
#include <utility>

#include "bullwark/core/player_input.hpp"
#include "bullwark/core/random.hpp"

namespace bullwark {

/// Turns the good bot into a poor player, for judging difficulty: every move comes late and a little askew.
class ShakyHands {
public:
    explicit ShakyHands(Seed seed = 0) : random_(seed) {}

    PlayerInput perform(const PlayerInput& meant) {
        if (steps_ % kStepsBetweenSlips == 0) slip_ = random_.in({-kWorstSlip, kWorstSlip});
        PlayerInput done = std::exchange(pending_.at(steps_++ % pending_.size()), meant);
        done.steer += perpendicular(done.steer) * slip_;
        return done;
    }

private:
    static constexpr std::size_t kReactionSteps = 9;
    static constexpr std::size_t kStepsBetweenSlips = 20;
    static constexpr float kWorstSlip = 0.27F;  // The tangent of 15 degrees.

    Random random_;
    std::array<PlayerInput, kReactionSteps> pending_{};
    std::size_t steps_ = 0;
    float slip_ = 0;
};

}  // namespace bullwark
