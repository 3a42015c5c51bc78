#pragma once

#include <chrono>
#include <cstdint>

namespace bullwark {

inline constexpr int kStepsPerSecond = 60;
inline constexpr float kStepSeconds = 1.0F / kStepsPerSecond;

using Duration = std::chrono::nanoseconds;

constexpr float secondsIn(int steps) {
    return static_cast<float>(steps) / kStepsPerSecond;
}
constexpr float secondsIn(Duration time) {
    return std::chrono::duration<float>(time).count();
}

/// Rounded up, so that a time just over par does not read as par, nor a running clock as zero.
constexpr int tenthsIn(int steps) {
    constexpr int kStepsPerTenth = kStepsPerSecond / 10;
    return steps / kStepsPerTenth + (steps % kStepsPerTenth > 0 ? 1 : 0);
}

/// Turns the uneven time between frames into whole steps of the rules.
class StepClock {
public:
    /// Time beyond this is dropped, so that the world does not leap after a stall.
    static constexpr int kMaxStepsPerFrame = 4;

    /// Returns how many steps are due.
    int advance(Duration elapsed, int speedPercent = 100);

    /// How far the present lies between the last two steps, from 0 to 1.
    float blend() const;

private:
    std::int64_t owed_ = 0;
};

}  // namespace bullwark
