// The members of Session that read and write the profile's records and bookmarks.

#include <algorithm>
#include <stdexcept>

#include "bullwark/core/files.hpp"
#include "bullwark/ui/session.hpp"

namespace bullwark {

namespace {

std::string describeBest(const ModeEntry& mode, std::span<const Record> bests) {
    return bests.empty() ? "" : mode.describe(bests.front());
}

}  // namespace

void Session::saveBookmark() {
    const Bookmark* bookmark = round.mode().bookmark();
    // A shipped room that is chosen by name always starts there.
    const bool isNamedLevel = !round.entry().level.empty() && !round.entry().isUserLevel;
    if (bookmark == nullptr || round.playedByBot() || isNamedLevel) return;
    if (bookmark->place.empty()) {
        profile.bookmarks.erase(round.getLevelKey());
        return;
    }
    // This runs in every frame, so it allocates only after a change.
    Bookmark& saved = profile.bookmarks[round.getLevelKey()];
    const auto isSaved = [&](const auto& figure) {
        const auto found = saved.figures.find(figure.first);
        return found != saved.figures.end() && found->second == figure.second;
    };
    if (saved.place != bookmark->place || !std::ranges::all_of(bookmark->figures, isSaved)) saved = *bookmark;
    if (round.getMaxPlayerCount() > 1)
        saved.figures[std::string(kPlayerCountFigure)] = round.getMaxPlayerCount();
}

std::optional<std::size_t> Session::recordRound() {
    if (round.playedByBot()) return std::nullopt;
    const Result result = round.mode().result();
    profile.award(round.getLevelKey(), result.medals);
    profile.hatchlingsSaved += result.hatchlingsSaved;
    if (round.entry().ranksOnlyWins && round.mode().outcome() != Outcome::Won) return std::nullopt;
    return profile.enter(makeBestsKey(round.getLevelKey(), round.getMaxPlayerCount()), round.mode().record());
}

void Session::leaveRound() {
    constexpr float kNoticeSeconds = 4;
    if (!isPlayerRoundRunning() || !round.entry().ranksUnfinished) return;
    if (profile.bookmarks.contains(round.getLevelKey()) || round.mode().record().score == 0) return;
    if (recordRound())
        notice.show(fmt::format(words::kRunRecorded, round.entry().describe(round.mode().record())),
                    kNoticeSeconds);
}

void Session::migrateRecords(const Round& userLevelRound) {
    const ModeEntry& entry = userLevelRound.entry();
    // A relative path may have named another file.
    if (fromUtf8(entry.level).is_absolute())
        profile.migrateRecords(entry.key(), userLevelRound.getLevelKey());
}

std::string Session::bestOf(const ModeEntry& mode) const {
    return describeBest(mode,
                        profile.bestsOf(makeBestsKey(mode.key(), std::min(seats.count(), mode.maxPlayers))));
}

std::string Session::loadBestOf(const ModeEntry& userLevel) {
    Round loaded;
    try {
        loaded.start(userLevel, {}, std::nullopt);
    } catch (const std::runtime_error&) {
        return {};  // Its problems are shown when it is chosen.
    }
    migrateRecords(loaded);
    return describeBest(userLevel, profile.bestsOf(loaded.getLevelKey()));
}

std::span<const Record> Session::getRoundBests() const {
    return profile.bestsOf(makeBestsKey(round.getLevelKey(), round.getMaxPlayerCount()));
}

}  // namespace bullwark
