#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "bullwark/core/four.hpp"
#include "bullwark/physics/circle_grid.hpp"

namespace bullwark::physics {

namespace {

constexpr std::uint32_t kLanes = 4;
constexpr std::array<unsigned, kLanes + 1> kFirstLanes{0b0, 0b1, 0b11, 0b111, 0b1111};

/// For each set of lanes, as bits: those lanes packed to the front, as the second of each pair.
alignas(16) constexpr auto kPacked = [] {
    std::array<std::array<Pair, kLanes>, 1U << kLanes> all{};
    for (std::uint32_t bits = 0; bits < all.size(); ++bits) {
        std::size_t count = 0;
        for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
            if ((bits >> lane & 1U) != 0) all[bits][count++].second = lane;
        }
    }
    return all;
}();
constexpr std::array<std::size_t, 1U << kLanes> kBitCounts{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

/// Tries one circle against runs of slots, four at a time.
class Probe {
public:
    Probe(const float* x, const float* y, const float* radius, std::size_t slot)
        : x_(x),
          y_(y),
          radius_(radius),
          slot_(simde_mm_set1_epi32(static_cast<std::int32_t>(slot))),
          centre_{Four::all(x[slot]), Four::all(y[slot])},
          ownRadius_(Four::all(radius[slot])) {}

    /// Writes the hits from `out` on, and returns their end. It gives up once it has `most`.
    Pair* tryRun(std::size_t begin, std::size_t end, std::size_t most, Pair* out) const {
        for (const Pair* const first = out; end - begin > kLanes; begin += kLanes) {
            out = write(hitsFrom(begin), begin, out);
            if (out >= first + most) return out;
        }
        return write(hitsFrom(begin) & kFirstLanes[end - begin], begin, out);
    }

private:
    unsigned hitsFrom(std::size_t begin) const {
        const FourVectors apart = FourVectors{Four::from(x_ + begin), Four::from(y_ + begin)} - centre_;
        const Four reach = Four::from(radius_ + begin) + ownRadius_;
        return whereLess(dot(apart, apart), reach * reach);
    }

    /// All four are written and only the hits are counted, since a branch here is mispredicted half the time.
    Pair* write(std::size_t hits, std::size_t begin, Pair* out) const {
        const simde__m128i base =
            simde_mm_unpacklo_epi32(slot_, simde_mm_set1_epi32(static_cast<std::int32_t>(begin)));
        for (const std::size_t half : {0U, 2U}) {
            simde_mm_storeu_si128(out + half,
                                  simde_mm_add_epi32(base, simde_mm_loadu_si128(&kPacked[hits][half])));
        }
        return out + kBitCounts[hits];
    }

    const float* x_;
    const float* y_;
    const float* radius_;
    simde__m128i slot_;
    FourVectors centre_;
    Four ownRadius_;
};

}  // namespace

std::span<Pair> CircleGrid::findPairs(bool thinHeaps) {
    Pair* next = pairs_.data();
    for (const Tier& tier : tiers_) next = pairWithLarger(tier, thinHeaps, pairWithin(tier, thinHeaps, next));
    return {pairs_.data(), next};
}

Pair* CircleGrid::pairWithin(const Tier& tier, bool thinHeaps, Pair* next) {
    constexpr std::size_t kSlotsAtATime = 32;
    const std::size_t most = mostPairs(tier, tier.largestRadius, thinHeaps);
    findCells(tier, tier.end);  // Cheaper than carrying them through the sort.
    // Held here, since the compiler cannot know that writing a pair leaves the vectors themselves alone.
    const float* const x = x_.data();
    const float* const y = y_.data();
    const float* const radius = radius_.data();
    const std::uint32_t* const cells = cell_.data();
    const std::uint32_t* const starts = cellStart_.data();
    const std::uint32_t* const startsBelow = starts + tier.columns;
    for (std::size_t slot = tier.begin; slot < tier.end;) {
        next = withRoom(next, 2 * kSlotsAtATime * (most + kLanes));
        for (const std::size_t end = std::min<std::size_t>(slot + kSlotsAtATime, tier.end); slot < end;
             ++slot) {
            // Looking only forward meets each pair once: the rest of this cell with the next, and the three
            // below.
            const std::size_t cell = cells[slot];
            const Probe probe(x, y, radius, slot);
            next = probe.tryRun(slot + 1, starts[cell + 2], most, next);
            next = probe.tryRun(startsBelow[cell - 1], startsBelow[cell + 2], most, next);
        }
    }
    return next;
}

Pair* CircleGrid::pairWithLarger(const Tier& tier, bool thinHeaps, Pair* next) {
    for (std::size_t slot = tier.end; slot < order_.size(); ++slot) {
        const float radius = radius_[slot];
        const std::size_t most = mostPairs(tier, radius, thinHeaps);
        const Probe probe(x_.data(), y_.data(), radius_.data(), slot);
        forEachRun(tier, Rect::around({x_[slot], y_[slot]}, Vec2{2, 2} * radius),
                   [&](std::uint32_t begin, std::uint32_t end) {
                       next = probe.tryRun(begin, end, most, withRoom(next, most + kLanes));
                   });
    }
    return next;
}

Pair* CircleGrid::withRoom(Pair* next, std::size_t more) {
    const auto count = static_cast<std::size_t>(next - pairs_.data());
    if (count + more > pairs_.size()) pairs_.resize(2 * (count + more));
    return pairs_.data() + count;
}

std::size_t CircleGrid::mostPairs(const Tier& tier, float radius, bool thinHeaps) {
    const float couldLieRound = 16 * radius / std::max(tier.smallestRadius, 0.5F);
    return thinHeaps ? static_cast<std::size_t>(std::min(couldLieRound, 4096.0F)) + 8 : tier.end - tier.begin;
}

}  // namespace bullwark::physics
