#include "bullwark/core/step_clock.hpp"

#include <algorithm>

namespace bullwark {
namespace {

// Time is counted in nanoseconds x steps a second x percent: a step is then a whole number, and nothing
// drifts.
constexpr std::int64_t kOneStep = Duration{std::chrono::seconds{1}}.count() * 100;

}  // namespace

int StepClock::advance(Duration elapsed, int speedPercent) {
    const Duration counted = std::clamp<Duration>(elapsed, {}, std::chrono::seconds{1});
    owed_ += counted.count() * kStepsPerSecond * speedPercent;
    const auto due = static_cast<int>(owed_ / kOneStep);
    owed_ %= kOneStep;
    return std::min(due, kMaxStepsPerFrame);
}

float StepClock::blend() const {
    return static_cast<float>(owed_) / static_cast<float>(kOneStep);
}

}  // namespace bullwark
