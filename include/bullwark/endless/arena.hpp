#pragma once

#include "bullwark/campaign/level.hpp"

namespace bullwark::endless {

inline constexpr int kWavesInARegion = 5;

/// The field of one wave, from 1 up. It follows from the seed and the wave's number alone, so a run can be
/// resumed from those. It has no scenery yet, and allows no losses.
campaign::Level layOutWave(Seed seed, int wave);

}  // namespace bullwark::endless
