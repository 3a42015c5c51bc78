// The members of Session that decide whether an action needs confirmation.

#include <utility>

#include "bullwark/ui/screens.hpp"
#include "bullwark/ui/session.hpp"

namespace bullwark {

namespace {

constexpr int kMaxShortRoundSteps = 5 * 60 * kStepsPerSecond;

bool hasResumableProgress(const Round& round) {
    const Bookmark* bookmark = round.mode().bookmark();
    return bookmark != nullptr && !bookmark->place.empty();
}

bool isLongRound(const Round& round) {
    return round.mode().tick() > kMaxShortRoundSteps;
}

void requestConfirmation(Session& session, Confirmation confirmation) {
    session.inputs = {};
    session.sound("pause");
    if (session.screens.top().traits().yieldsToNews) session.screens.pop();
    session.screens.push(makeConfirmScreen(session, std::move(confirmation)));
}

Confirmation confirmEndOfRound(const Round& round, std::string_view label, std::function<void()> action) {
    if (round.entry().ranksUnfinished) return {words::kEndRunQuestion, words::kEndRun, std::move(action)};
    return {words::kEndRoundQuestion, label, std::move(action)};
}

}  // namespace

void Session::requestRestart() {
    if (isPlayerRoundRunning() && !round.entry().restartsFromBookmark &&
        (hasResumableProgress(round) || isLongRound(round))) {
        requestConfirmation(*this, confirmEndOfRound(round, words::kRestart, [this] { restart(); }));
    } else {
        restart();
    }
}

void Session::requestStartOver() {
    const auto startOver = [this] { play(round.entry(), std::nullopt, StartPoint::Beginning); };
    requestConfirmation(*this, {words::kStartOverQuestion, words::kStartOver, startOver});
}

void Session::requestNewRun(const ModeEntry& mode, Seed seed) {
    const bool hasSavedRun = profile.bookmarks.contains(mode.key());
    const auto startRun = [this, &mode, seed, hasSavedRun] {
        // Resuming the saved run first gives it a record, as if it were ended during play.
        if (hasSavedRun && !play(mode)) return;
        nextSeed = seed;
        play(mode, std::nullopt, hasSavedRun ? StartPoint::Beginning : StartPoint::Saved);
    };
    if (hasSavedRun) {
        requestConfirmation(*this, {words::kEndRunQuestion, words::kEndRun, startRun});
    } else {
        startRun();
    }
}

void Session::requestLeave(std::function<void()> leave) {
    if (isPlayerRoundRunning() && !profile.bookmarks.contains(round.getLevelKey()) && isLongRound(round)) {
        requestConfirmation(*this, confirmEndOfRound(round, words::kLeave, std::move(leave)));
    } else {
        leave();
    }
}

}  // namespace bullwark
