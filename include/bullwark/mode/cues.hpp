#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "bullwark/core/step_clock.hpp"
#include "bullwark/draw/viewport.hpp"

namespace bullwark {

/// A request to play an effect from assets/sounds.
struct Cue {
    std::string_view sound{};
    float pan = 0;                 ///< From -1 on the left to 1 on the right.
    std::optional<int> variant{};  ///< Left open, one is picked that was not heard last.
};

using Cues = std::vector<Cue>;

inline constexpr int kCountdownSteps = 5 * kStepsPerSecond;

/// Ticks off a clock's last seconds.
inline void addCountdown(int stepsLeft, Cues& cues) {
    if (stepsLeft <= kCountdownSteps && stepsLeft % kStepsPerSecond == 0) cues.push_back({"tick"});
}

constexpr float panAt(Vec2 place) {
    return 2 * kScreen.clamp(place).x / kScreen.width() - 1;
}

}  // namespace bullwark
