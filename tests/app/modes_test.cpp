#include "bullwark/app/modes.hpp"

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "support/driver.hpp"

using namespace bullwark;

namespace {

/// Every mode ends with at least one of the two bots.
bool isExpectedToEnd(const ModeEntry& mode, Bot bot) {
    if (bot == Bot::Idle) return mode.name != "burrow" && mode.name != "glade";
    if (mode.name == "burrow") return mode.level.empty() || mode.level == "room-12";
    return !mode.ranksUnfinished;
}

int getMaxSeconds(const ModeEntry& mode, Bot bot) {
    if (isExpectedToEnd(mode, bot)) return 600;
    return mode.level.empty() ? 200 : 3;
}

}  // namespace

TEST_CASE("Every mode can be played, drawn and heard to its end, and its score is then fixed") {
    herd::World unplayed;
    const Bot bot = GENERATE(Bot::Idle, Bot::Good);
    for (const ModeEntry& mode : allModes(unplayed)) {
        CAPTURE(mode.key());
        if (bot == Bot::Idle && !mode.level.empty()) continue;
        Driver driver({.mode = std::string(mode.name),
                       .level = std::string(mode.level),
                       .seed = 3,
                       .bot = bot,
                       .debug = !mode.hasCrowd,
                       .crowd = mode.hasCrowd ? std::optional{300} : std::nullopt});
        std::set<std::string_view> music;
        while (!driver.session().round.isOver() &&
               driver.tick() < getMaxSeconds(mode, bot) * kStepsPerSecond) {
            driver.wait(11);
            driver.picture();
            music.insert(driver.session().screens.music());
        }
        if (isExpectedToEnd(mode, bot)) {
            REQUIRE(driver.session().round.isOver());
            const Record record = driver.session().round.mode().record();
            driver.wait(600);
            CHECK(driver.shows("This round"));
            CHECK(driver.session().round.mode().record() == record);
        }

        std::set<std::string> files;
        for (const Cue& cue : driver.heard)
            files.insert(fmt::format("sounds/{}_{}.ogg", cue.sound, cue.variant.value_or(0)));
        for (const auto piece : music) {
            if (!piece.empty()) files.insert(fmt::format("music/{}.ogg", piece));
        }
        for (const std::string& file : files) {
            CAPTURE(file);
            CHECK(std::filesystem::exists(getAssetsDirectory() / file));
        }
    }
}

TEST_CASE("Each game under More games tells its controls, starts, and keeps its best") {
    const TempFolder folder;
    Driver driver({.profileFolder = folder.path()});
    driver.click("More games");
    driver.tap(Key::Down);
    CHECK(driver.shows("Point and click to shoot"));
    driver.click("Smoke Sea");
    driver.devices.keys.press(Key::Space);
    driver.finishRound();
    const int score = driver.session().round.mode().record().score;
    CHECK(driver.hasHeard("zap"));

    driver.game.flush();
    Driver later({.profileFolder = folder.path()});
    later.click("More games");
    CHECK(later.shows(fmt::format("Best: {} points", score)));
}
