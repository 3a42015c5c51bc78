// Feeds libFuzzer's inputs to the map reader and both level readers. docs/building.md says how to run it.

#include <filesystem>
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include "bullwark/burrow/level.hpp"
#include "bullwark/campaign/level.hpp"
#include "bullwark/map/limits.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace bullwark;
    static const auto file =
        std::filesystem::temp_directory_path() / fmt::format("bullwark-fuzz-{}.tmx", getpid());
    std::ofstream(file, std::ios::binary).write(data, static_cast<std::streamsize>(size));
    for (const bool asRoom : {true, false}) {
        try {
            asRoom ? void(burrow::loadLevel(file)) : void(campaign::loadLevel(file));
        } catch (const map::ReadError&) {
            return 0;
        } catch (const map::Unplayable&) {
            continue;
        }
    }
    return 0;
}
