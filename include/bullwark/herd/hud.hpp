#pragma once

#include <string_view>

#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

/// The two counters, and the warnings of enemies about to enter.
void drawHud(Canvas& canvas, const World& world, const ViewOptions& options);

void drawSaved(Canvas& canvas, const Pasture& pasture, const Moment& now);
void drawLost(Canvas& canvas, const Pasture& pasture, const Moment& now);

struct Lives {
    std::string_view label{};
    std::string_view icon{};
    int all = 0;
    int left = 0;  ///< Below zero once too many are gone.
};

/// A row of icons, of which the first break first.
void drawLives(Canvas& canvas, const Lives& lives, std::string_view figure, float secondsSinceLoss);

}  // namespace bullwark::herd
