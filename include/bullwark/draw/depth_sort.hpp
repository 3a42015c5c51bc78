#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/draw/draw_list.hpp"

namespace bullwark {

/// A sprite that stands on the ground, and so hides those behind it.
struct Standing {
    Sprite sprite{};
    float depth = 0;  ///< The y at which it meets the ground.
    /// How much of a sprite's box this one's box must cover before that sprite shows through. 1 is never.
    float revealsAbove = 1;
    bool mustBeSeen = false;
};

/// A radix sort, so its time is linear. It keeps its buffers between frames.
class DepthSorter {
public:
    /// The sprites from far to near. Level ones keep their order, so that they do not swap from frame to
    /// frame. One that must be seen is repeated, half transparent, after each that hides it: where it was in
    /// the open anyway, the copy changes nothing.
    std::span<const Sprite> sort(std::span<const Standing> standing);

private:
    struct Entry {
        std::uint16_t depth;
        std::uint32_t index;
    };

    void sortByByte(unsigned shift);
    void revealBehind(const Standing& front);

    std::vector<Entry> order_;
    std::vector<Entry> spare_;
    std::vector<const Standing*> toBeSeen_;
    std::vector<Sprite> sorted_;
};

}  // namespace bullwark
