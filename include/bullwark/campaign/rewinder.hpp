#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

/// The last five seconds, and the meter that going back spends. Neither is part of the world or its hash.
class Rewinder {
public:
    static constexpr int kFullSteps = 5 * kStepsPerSecond;

    /// Forgets the past, and keeps the meter.
    void startAt(const World& first);

    /// Keeps a copy of the world as it is before a step.
    void remember(const World& world) {
        past_[newest_ = (newest_ + 1) % past_.size()] = world;
        remembered_ = std::min(remembered_ + 1, kFullSteps);
    }

    /// Takes the world back one step, if the meter and the memory allow.
    bool stepBack(World& world) {
        if (meterSteps_ == 0 || remembered_ == 0) return false;
        world = past_[std::exchange(newest_, (newest_ + past_.size() - 1) % past_.size())];
        --meterSteps_;
        --remembered_;
        return true;
    }

    void refill(int rescues) { meterSteps_ = std::min(meterSteps_ + rescues * kStepsForARescue, kFullSteps); }
    float meterShare() const { return static_cast<float>(meterSteps_) / kFullSteps; }

private:
    static constexpr int kStepsForARescue = 40;

    std::vector<World> past_ = std::vector<World>(kFullSteps);
    std::size_t newest_ = 0;
    int remembered_ = 0;
    int meterSteps_ = kFullSteps;
};

}  // namespace bullwark::campaign
