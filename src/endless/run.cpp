#include "bullwark/endless/run.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>

#include <fmt/format.h>

namespace bullwark::endless {

namespace {

constexpr int kSecondWindHearts = 4;
constexpr int kLastWave = 900;  // The furthest that a stored run is believed to have come.
constexpr int kMostOfAnything = 100'000'000;

}  // namespace

std::vector<std::size_t> offerFor(const Run& run) {
    std::vector<std::size_t> pool;
    for (std::size_t i = 0; i < campaign::kPerkCount; ++i) {
        if (!run.perks.test(i)) pool.push_back(i);
    }
    if (run.hearts < kMostHearts || pool.size() < 3) pool.push_back(kSecondWind);

    Random random(~(std::uint64_t{run.seed} << 32U | static_cast<unsigned>(run.wave)));
    std::vector<std::size_t> offer;
    while (offer.size() < 3 && !pool.empty()) {
        offer.push_back(random.oneOf(pool));
        std::erase(pool, offer.back());
    }
    return offer;
}

void takeUpgrade(Run& run, std::size_t upgrade) {
    run.owedUpgrade = false;
    if (upgrade == kSecondWind) {
        run.hearts = std::min(run.hearts + kSecondWindHearts, kMostHearts);
    } else {
        run.perks.set(upgrade);
    }
}

Bookmark bookmarkOf(const Run& run) {
    Bookmark bookmark{fmt::to_string(run.seed),
                      {{"wave", run.wave},
                       {"hearts", run.hearts},
                       {"owed_upgrade", run.owedUpgrade ? 1 : 0},
                       {"saved", run.saved},
                       {"lost", run.lost},
                       {"steps", run.steps}}};
    for (std::size_t i = 0; i < campaign::kPerkCount; ++i) {
        if (run.perks.test(i)) bookmark.figures.emplace(kUpgradeNames.at(i), 1);
    }
    return bookmark;
}

Run runFrom(const Bookmark& bookmark, Seed seed) {
    Run run{.seed = seed};
    const std::string& place = bookmark.place;
    if (std::from_chars(place.data(), place.data() + place.size(), run.seed).ec != std::errc{}) return run;
    run.wave = bookmark.figure("wave", 1, kLastWave);
    run.hearts = bookmark.figure("hearts", 1, kMostHearts);
    run.owedUpgrade = bookmark.figure("owed_upgrade", 0, 1) == 1;
    run.saved = bookmark.figure("saved", 0, kMostOfAnything);
    run.lost = bookmark.figure("lost", 0, kMostOfAnything);
    run.steps = bookmark.figure("steps", 0, kMostOfAnything);
    for (std::size_t i = 0; i < campaign::kPerkCount; ++i)
        run.perks[i] = bookmark.figure(kUpgradeNames.at(i), 0, 1) == 1;
    return run;
}

}  // namespace bullwark::endless
