#include "bullwark/ui/session.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bullwark/core/files.hpp"
#include "bullwark/map/limits.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {

Start Session::makeStart(const ModeEntry& mode) const {
    Start start{.seed = nextSeed,
                .assets = assets,
                .players = std::min(seats.count(), mode.maxPlayers),
                .crowd = crowd,
                .checkImage = checkImage,
                .hatchlingsSaved = profile.hatchlingsSaved};
    for (const ModeEntry& other : modes) {
        if (other.hasGate) start.destinations.push_back({other.name, other.title, bestOf(other)});
    }
    return start;
}

Round Session::loadRound(const ModeEntry& mode, std::optional<Bot> bot, StartPoint startPoint) {
    Start start = makeStart(mode);
    const auto findBookmark = [&](const std::string& key) {
        const auto saved = profile.bookmarks.find(key);
        if (bot || startPoint != StartPoint::Saved || saved == profile.bookmarks.end()) return false;
        start.bookmark = saved->second;
        return true;
    };
    if (startPoint == StartPoint::Current) start.bookmark = *round.mode().bookmark();
    findBookmark(mode.key());

    Round loaded;
    loaded.start(mode, start, bot);
    if (!mode.isUserLevel || bot) return loaded;
    // The key of a player's level is known only once it has been read.
    migrateRecords(loaded);
    if (findBookmark(loaded.getLevelKey())) loaded.start(mode, start, bot);
    return loaded;
}

void Session::begin(const ModeEntry& mode, std::optional<Bot> bot, StartPoint startPoint) {
    Round next = loadRound(mode, bot, startPoint);  // First, so that nothing is discarded if it throws.
    if (startPoint != StartPoint::Saved && !bot) profile.bookmarks.erase(round.getLevelKey());
    notice.hide();
    leaveRound();
    round = std::move(next);
    saveBookmark();
    ++roundsBegun;
    nextSeed = Random(nextSeed).next();
    inputs = {};
    seats.freeIfAlone();
    curtain = 1;
}

void Session::stepRound() {
    std::array<PlayerInput, kMaxPlayers> taken;
    std::ranges::transform(inputs, taken.begin(), &InputLatch::take);
    const bool wasChoosing = round.mode().isChoosing();
    round.step(
        std::span{taken}.first(static_cast<std::size_t>(std::min(seats.count(), round.entry().maxPlayers))));
    // The press that made the choice must not reach the frame's remaining steps.
    if (wasChoosing && !round.mode().isChoosing()) inputs = {};
}

void Session::showTitle() {
    seats = Seats();
    begin(modes.front(), Bot::Good);
    screens.replaceAll(titleScreen(*this));
}

void Session::choose(const ModeEntry& mode) {
    switch (mode.lobby) {
        case Lobby::None: play(mode); break;
        case Lobby::Chart: screens.push(chartScreen(*this, mode.name)); break;
        case Lobby::Seeds: screens.push(seedsScreen(*this, mode)); break;
    }
}

bool Session::play(const ModeEntry& mode, std::optional<Bot> bot, StartPoint startPoint) {
    std::vector<std::string> problems;
    try {
        begin(mode, bot, startPoint);
        screens.replaceAll(playScreen(*this));
        return true;
    } catch (const map::ReadError& error) {
        problems = {error.what()};
    } catch (const map::Unplayable& error) {
        problems = error.problems;
    }
    sound("deny");
    if (screens.top().traits().yieldsToNews) screens.pop();
    const auto retry = [this, &mode, bot, startPoint] {
        // A map that could not be read may turn out to be for the other mode.
        const bool needsClassifying = mode.isUserLevel && &mode != &round.entry();
        play(needsClassifying ? entryFor(fromUtf8(mode.level)) : mode, bot, startPoint);
    };
    screens.push(problemsScreen(*this, std::move(problems), retry));
    return false;
}

void Session::restart() {
    if (!screens.hostsPlayer()) {
        begin(round.entry(), round.bot());
        return;
    }
    const bool keepsProgress = round.entry().restartsFromBookmark && !round.playedByBot();
    play(round.entry(), round.bot(), keepsProgress ? StartPoint::Current : StartPoint::Beginning);
}

std::vector<const ModeEntry*> Session::levelsOf(std::string_view mode) const {
    std::vector<const ModeEntry*> levels;
    for (const ModeEntry& entry : modes) {
        if (entry.name == mode && !entry.level.empty()) levels.push_back(&entry);
    }
    return levels;
}

const ModeEntry& Session::levelReached(std::string_view mode) const {
    const auto levels = levelsOf(mode);
    return **std::find_if(levels.begin(), levels.end() - 1,
                          [&](const ModeEntry* level) { return !profile.hasMedal(level->key(), 0); });
}

}  // namespace bullwark
