#include <algorithm>
#include <array>
#include <cstdint>

#include "bullwark/app/modes.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

namespace {

struct PinnedRound {
    std::string_view mode;
    std::string_view level;
    int playerCount;
    int stepCount;
    std::uint64_t hash;
};

// Seed 7, played by the good bot. A refactoring changes none of these, on any platform.
constexpr auto kPinnedRounds = std::to_array<PinnedRound>({
    {"classic", "", 1, 3000, 0x4437b26ec34a0f20U},
    {"campaign", "forest-5", 1, 3000, 0x24c96bca65fb581aU},
    {"campaign", "forest-8", 1, 3000, 0x97a3cc3022e47b7cU},
    {"campaign", "marsh-2", 1, 3000, 0xf451fbf41f7452acU},
    {"campaign", "marsh-4", 1, 3000, 0xfe55378a1d4c4202U},
    {"campaign", "marsh-8", 1, 3000, 0xfb4adc3ce31949fcU},
    {"campaign", "hollow-2", 1, 3000, 0xe0847987ac0a3dfcU},
    {"campaign", "hollow-5", 1, 3000, 0xbdda280af5a87d62U},
    {"campaign", "hollow-8", 1, 3000, 0x915300413ca44350U},
    {"campaign", "marsh-6", 3, 2000, 0x391505d5fc30949dU},
    {"endless", "", 1, 9000, 0xf76bc164e2f187c0U},
    {"swarm", "", 1, 420, 0x1b8e73fc375c4b34U},
    {"burrow", "", 1, 5000, 0x3ea01c8410685ad0U},
    {"ravens", "", 1, 3000, 0x18280ceeccada6f9U},
    {"haunt", "", 1, 3000, 0x05ae8110d02c54f0U},
    {"smoke", "", 1, 1500, 0x891fe32970c7af13U},
    {"smoke", "voyage", 1, 8000, 0xabe750705d9ec4f7U},
    {"glade", "", 1, 900, 0x0d89038a657e8c40U},
});

}  // namespace

TEST_CASE("Each pinned round reaches its hash") {
    for (const auto& [mode, level, playerCount, stepCount, hash] : kPinnedRounds) {
        CAPTURE(mode, level);
        Driver driver({.mode = std::string(mode),
                       .level = std::string(level),
                       .seed = 7,
                       .bot = Bot::Good,
                       .players = playerCount});
        driver.wait(stepCount);
        CHECK(fmt::format("{:016x}", driver.session().round.mode().state().hash) ==
              fmt::format("{:016x}", hash));
    }
}

TEST_CASE("Every mode has a pinned round") {
    herd::World unusedWorld;
    for (const ModeEntry& mode : allModes(unusedWorld)) {
        CAPTURE(mode.name);
        CHECK(std::ranges::contains(kPinnedRounds, mode.name, &PinnedRound::mode));
    }
}
