#include "bullwark/app/command_line.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <iostream>

#include "bullwark/app/level_files.hpp"
#include "bullwark/app/options.hpp"
#include "bullwark/app/subcommands.hpp"
#include "bullwark/core/files.hpp"
#include "bullwark/platform/process.hpp"

namespace bullwark {

int runCommandLine(std::vector<std::string> arguments) {
    const auto started = std::chrono::steady_clock::now();
    platform::prepareStandardStreams();
    // macOS may pass a process serial number on the first launch from the Finder.
    if (!arguments.empty() && arguments.front().starts_with("-psn_")) arguments.erase(arguments.begin());
    try {
        const Options options = parseOptions(arguments);
        switch (options.command) {
            case Command::Play:
                platform::ignoreBrokenPipes();
                play(options, started);
                break;
            case Command::Sim: simulate(options); break;
            case Command::Check: return checkFile(options.fileToCheck.value_or("")) ? 0 : 1;
            case Command::Print: writeStandardOutput(options.textToPrint); break;
        }
        return 0;
    } catch (const std::exception& error) {
        std::string line = error.what();
        std::ranges::replace(line, '\n', ' ');
        std::cerr << "bullwark: " << line << '\n';
        if (arguments.empty())
            platform::showFatalError(error.what());  // After a double-click there is no terminal.
        return 2;
    }
}

}  // namespace bullwark
