#pragma once

#include <chrono>

#include "bullwark/app/options.hpp"

namespace bullwark {

/// Runs the game in a window. `started` is when the process began.
void play(const Options& options, std::chrono::steady_clock::time_point started);

/// Runs a round with no window or sound, at full speed.
void simulate(const Options& options);

}  // namespace bullwark
