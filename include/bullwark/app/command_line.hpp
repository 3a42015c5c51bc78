#pragma once

#include <string>
#include <vector>

namespace bullwark {

/// Runs the program, and returns its exit code. `arguments` leaves out the program's name.
int runCommandLine(std::vector<std::string> arguments);

}  // namespace bullwark
