#pragma once

#include "bullwark/core/step_clock.hpp"

namespace bullwark::platform {

/// Sleeps between frames, so that the game never spins.
class FramePacer {
public:
    /// Returns the time since the last call. While `idle` it waits for an event instead, or half a second.
    Duration await(Duration shortestFrame, bool idle);

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    Clock::time_point due_ = last_;
};

}  // namespace bullwark::platform
