#pragma once

#include <optional>
#include <span>
#include <string>

#include "bullwark/mode/round.hpp"

namespace bullwark {

/// What a timed run in a window adds to the state.
struct FrameCount {
    int frames = 0;
    double firstFrameMs = 0;
};

/// The round as one line of JSON.
std::string stateJson(const Round& round, std::optional<FrameCount> count = {});

/// A line of JSON for each shipped level.
std::string levelsJson(std::span<const ModeEntry> modes);

/// Writes the round's line to standard output. Throws std::system_error if it cannot.
void printState(const Round& round, std::optional<FrameCount> count = {});

}  // namespace bullwark
