#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "bullwark/app/game.hpp"

namespace bullwark {

enum class Command : std::uint8_t { Play, Sim, Check, Print };

struct SimOptions {
    int ticks = 3600 * kStepsPerSecond;
    int every = 0;
    double refreshHz = kStepsPerSecond;
    std::optional<std::filesystem::path> screenshot{};
};

/// The command line, understood.
struct Options {
    Command command = Command::Play;
    Launch launch{};
    std::optional<double> playSeconds{};
    SimOptions sim{};
    std::optional<std::filesystem::path> fileToCheck{};
    std::string textToPrint{};  ///< The help, the version or the list of levels.
};

/// `arguments` leaves out the program's name. A mistake throws std::runtime_error with one line that names
/// it.
Options parseOptions(std::vector<std::string> arguments);

}  // namespace bullwark
