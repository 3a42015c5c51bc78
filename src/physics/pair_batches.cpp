#include "bullwark/physics/pair_batches.hpp"

#include <algorithm>

#include "bullwark/core/fetch_ahead.hpp"
#include "bullwark/core/four.hpp"

namespace bullwark::physics {

namespace {

/// A batch has a pair from each quarter of a block, since pairs from far apart seldom share a body. So many
/// stretches of a quarter then take turns, which lets the processor start on a batch before the last is done.
constexpr std::size_t kTurns = 8;
constexpr std::size_t kStretches = 4 * kTurns;
/// In a shorter list, the lanes would often share a body, and push it twice as far as is needed.
constexpr std::size_t kFewestForLanes = 64;
/// A loose crowd's list is cut into blocks, so that the bodies of all the stretches in use stay in the cache.
/// A dense one's is left whole: the cuts shift from step to step and reorder neighbours, which makes a pile
/// tremble.
constexpr std::size_t kPairsInBlock = 100 * kStretches;
/// From here on, stretches are so far apart that a whole round of turns can be worked out before any of it is
/// applied. The roots and divisions of its batches then run side by side.
constexpr std::size_t kFewestForRounds = 4096;
constexpr float kCalmedGap = 6;
constexpr float kTiny = 1e-12F;

/// Moves each pair of a batch apart by `whole`, in shares by mass.
inline void share(const PairBatches::Batch& batch, FourVectors whole, Vec2* places) {
    const FourVectors ofFirst = whole * Four::from(batch.firstShare.data());
    addAt(places, batch.first, ofFirst);
    addAt(places, batch.second, whole + ofFirst);
}

inline FourVectors across(const PairBatches::Batch& batch, const Vec2* places) {
    return pick(places, batch.second) - pick(places, batch.first);
}

/// Shares out `wholeOf(batch)` for each batch, with `Together` of them worked out at a time.
template <std::size_t Together, class WholeOf>
void shareAll(std::span<const PairBatches::Batch> batches, Vec2* places, WholeOf wholeOf) {
    std::array<FourVectors, Together> wholes{};
    for (std::size_t round = 0; round < batches.size(); round += Together) {
        for (std::size_t i = 0; i < Together; ++i) wholes[i] = wholeOf(batches[round + i]);
        for (std::size_t i = 0; i < Together; ++i) share(batches[round + i], wholes[i], places);
    }
}

template <class WholeOf>
void shareAll(std::span<const PairBatches::Batch> batches, Vec2* places, WholeOf wholeOf) {
    if (4 * batches.size() < kFewestForRounds) {
        shareAll<1>(batches, places, wholeOf);
    } else {
        shareAll<kTurns>(batches, places, wholeOf);
    }
}

}  // namespace

bool PairBatches::fill(std::span<const Pair> pairs, std::span<Vec2> at, std::span<Build> builds) {
    const auto spare = [first = static_cast<std::uint32_t>(at.size() - kSpares)](std::uint32_t lane) {
        return Pair{first + 2 * lane, first + 2 * lane + 1};
    };
    for (std::size_t slot = at.size() - kSpares; slot < at.size(); ++slot) {
        at[slot] = {static_cast<float>(slot % 2), 0};
        builds[slot] = {0, 1};
    }
    Four least = Four::all(1);
    const auto batchOf = [&least, places = at.data(), all = builds.data()](Pair a, Pair b, Pair c, Pair d) {
        const std::array first{a.first, b.first, c.first, d.first};
        const std::array second{a.second, b.second, c.second, d.second};
        const FourVectors apart = pick(places, second) - pick(places, first);
        const Four distance = root(dot(apart, apart));
        least = lesser(least, distance);
        const auto [firstRadius, firstInverse] = pick(all, first);
        const auto [secondRadius, secondInverse] = pick(all, second);
        return Batch{first, second, (firstRadius + secondRadius).split(), distance.split(),
                     (Four::all(-1) * firstInverse / (firstInverse + secondInverse)).split()};
    };

    if (pairs.size() < kFewestForLanes) {
        batches_.resize(pairs.size());
        std::ranges::transform(pairs, batches_.begin(),
                               [&](Pair pair) { return batchOf(pair, spare(1), spare(2), spare(3)); });
        return whereLess(least, Four::all(kTiny)) != 0;
    }
    batches_.resize((pairs.size() + kStretches - 1) / kStretches * kTurns);
    const auto pairAt = [&](std::size_t i) { return i < pairs.size() ? pairs[i] : spare(0); };
    const bool isLoose = pairs.size() < at.size();
    const std::size_t batchesInBlock = isLoose ? kPairsInBlock / 4 : batches_.size();
    for (std::size_t made = 0; made < batches_.size();) {
        const std::size_t block = 4 * made;
        const std::size_t quarter = std::min(batchesInBlock, batches_.size() - made);
        const std::size_t stretch = quarter / kTurns;
        for (std::size_t start = block; start < block + stretch; ++start) {
            for (std::size_t i = start; i < block + quarter; i += stretch, ++made) {
                if (const std::size_t inNextBlock = 4 * (made + quarter); inNextBlock < pairs.size()) {
                    fetchAhead(at[pairs[inNextBlock].first]);
                    fetchAhead(builds[pairs[inNextBlock].first]);
                }
                batches_[made] =
                    batchOf(pairAt(i), pairAt(i + quarter), pairAt(i + 2 * quarter), pairAt(i + 3 * quarter));
            }
        }
    }
    return whereLess(least, Four::all(kTiny)) != 0;
}

void PairBatches::part(std::span<Vec2> at, float relief) const {
    shareAll(batches_, at.data(), [=](const Batch& batch) {
        const FourVectors apart = across(batch, at.data());
        const Four distance = root(dot(apart, apart) + Four::all(kTiny));
        const Four wanted = lesser(Four::from(batch.clearDistance.data()),
                                   Four::from(batch.startDistance.data()) + Four::all(relief));
        return apart * (greater(wanted - distance, Four::all(0)) / distance);
    });
}

void PairBatches::calm(std::span<const Vec2> at, std::span<Vec2> before) const {
    shareAll(batches_, before.data(), [=](const Batch& batch) {
        const FourVectors apart = across(batch, at.data());
        const Four squared = dot(apart, apart) + Four::all(kTiny);
        const Four parting = dot(apart - across(batch, before.data()), apart) / squared;
        const Four reach = Four::from(batch.clearDistance.data()) + Four::all(kCalmedGap);
        return apart * ifLess(squared, reach * reach, parting, Four::all(0));
    });
}

}  // namespace bullwark::physics
