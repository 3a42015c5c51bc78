#pragma once

#include <cstdint>
#include <span>

namespace bullwark::platform {

/// SDL_mixer clips as it adds voices. So they are mixed quietly, with room for all at once, and this brings
/// the sum back up: fully where it fits, and by less for a moment where it would not.
class Limiter {
public:
    static constexpr int kHeadroom = 8;
    static constexpr float kCeiling = 0.88F;  ///< Just under -1 dB.

    /// `samples` are stereo pairs.
    void process(std::span<std::int16_t> samples);

private:
    float gain_ = kHeadroom;
};

}  // namespace bullwark::platform
