#pragma once

#include <cstdint>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

using Seed = std::uint32_t;

struct Range {
    float low = 0;
    float high = 0;
};

/// SplitMix64 with ranges of its own, because the standard distributions differ between libraries.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

    constexpr std::uint32_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return static_cast<std::uint32_t>((mixed ^ (mixed >> 31U)) >> 32U);
    }

    /// One of 0 to `count` - 1.
    constexpr int below(int count) {
        return static_cast<int>((next() * static_cast<std::uint64_t>(count)) >> 32U);
    }

    constexpr float in(Range range) {
        const float share = static_cast<float>(next() >> 8U) * 0x1p-24F;  // 24 bits fit a float exactly.
        return range.low + (range.high - range.low) * share;
    }

    constexpr Vec2 pointIn(const Rect& area) {
        return {in({area.left, area.right}), in({area.top, area.bottom})};
    }

    template <class Choices>
    constexpr auto oneOf(const Choices& choices) {
        return choices[static_cast<std::size_t>(below(static_cast<int>(choices.size())))];
    }

    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace bullwark
