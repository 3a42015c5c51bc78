#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "bullwark/campaign/entities.hpp"
#include "bullwark/mode/bookmark.hpp"

namespace bullwark::endless {

/// The campaign's perks, in their order, and then the one upgrade that can be taken again and again.
inline constexpr std::array<std::string_view, campaign::kPerkCount + 1> kUpgradeNames{
    "frost_trail", "ember_trail",  "lullaby",    "thunder",  "echo",         "quake",
    "ricochet",    "hair_trigger", "magnet",     "piper",    "shell_helmet", "twins",
    "lantern",     "dominoes",     "warm_heart", "stampede", "second_wind"};
inline constexpr std::size_t kSecondWind = campaign::kPerkCount;
inline constexpr int kMostHearts = 10;

/// All that carries over from one wave to the next.
struct Run {
    Seed seed = 0;
    int wave = 1;
    int hearts = kMostHearts;
    campaign::Perks perks{};
    bool owedUpgrade = false;  ///< It comes before `wave`.

    // Of the waves that are over.
    int saved = 0;
    int lost = 0;
    int steps = 0;
};

/// Three indices into `kUpgradeNames`, or fewer once few are left. They follow from the run, so quitting does
/// not deal new ones.
std::vector<std::size_t> offerFor(const Run& run);
void takeUpgrade(Run& run, std::size_t upgrade);

Bookmark bookmarkOf(const Run& run);
/// A new run with `seed` if there is no bookmark.
Run runFrom(const Bookmark& bookmark, Seed seed);

}  // namespace bullwark::endless
