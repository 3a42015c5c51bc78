#include "bullwark/app/command_line.hpp"
#include "bullwark/platform/entry.hpp"

int main(int argc, char* argv[]) {
    return bullwark::runCommandLine({argv + 1, argv + argc});
}
