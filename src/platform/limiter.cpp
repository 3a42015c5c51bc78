#include "bullwark/platform/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bullwark::platform {

void Limiter::process(std::span<std::int16_t> samples) {
    constexpr float kLoudest = kCeiling * std::numeric_limits<std::int16_t>::max();
    constexpr float kRecovery = 1.0F / 6000;  // A sample: most of the way back in a quarter of a second.
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        const auto pair = samples.subspan(i, 2);
        const auto peak = static_cast<float>(std::max({std::abs(pair[0]), std::abs(pair[1]), 1}));
        gain_ = std::min(gain_ + (kHeadroom - gain_) * kRecovery, kLoudest / peak);
        for (std::int16_t& sample : pair)
            sample = static_cast<std::int16_t>(static_cast<float>(sample) * gain_);
    }
}

}  // namespace bullwark::platform
