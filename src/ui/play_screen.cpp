#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "bullwark/draw/easing.hpp"
#include "bullwark/ui/screens.hpp"
#include "bullwark/ui/session.hpp"
#include "bullwark/ui/widgets.hpp"

namespace bullwark {

namespace {

constexpr Circle kPauseButton{{1240, 42}, 28};

/// Shows the first few warnings about a player's map in turn. They do not stop play.
void drawMapWarning(Canvas& canvas, const Round& round) {
    constexpr std::size_t kMaxShownCount = 6;
    constexpr int kStepsEach = 7 * kStepsPerSecond;
    const std::vector<std::string>& warnings = round.getInfo().loadReport.warnings;
    const auto index = static_cast<std::size_t>(round.mode().tick() / kStepsEach);
    if (!round.entry().isUserLevel || index >= warnings.size() || index > kMaxShownCount) return;

    const float seconds = secondsIn(round.mode().tick() % kStepsEach);
    const float opacity =
        ramp(seconds, 0.1F, 0.3F) * ramp(seconds, secondsIn(kStepsEach), secondsIn(kStepsEach) - 0.2F);
    drawNotice(canvas,
               index < kMaxShownCount
                   ? canvas.format(words::kMapWarning, index + 1, warnings.size(), warnings[index])
                   : canvas.format(words::kMoreProblems, warnings.size() - index),
               round.entry().lessonY < kScreen.centre().y ? 580 : 110, opacity);
}

/// Hosts a round of any mode.
class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Session& session)
        : Screen({.hostsPlayer = true}),
          session_(session),
          teaches_(!session.round.playedByBot() && session.getRoundBests().empty() &&
                   !session.profile.bookmarks.contains(session.round.getLevelKey())) {}

    void update(const Commands& commands) override {
        const Pointer& pointer = commands.pointer;
        overPauseButton_ = distance(pointer.at, kPauseButton.centre) < kPauseButton.radius;
        session_.saveBookmark();
        chooseNote();
        if (session_.round.isOver()) {
            showResults();
        } else if (const auto next = session_.round.mode().leadsTo()) {
            session_.play(*findMode(session_.modes, *next));
        } else if (commands.asks(Action::Pause) || commands.interrupted ||
                   (pointer.pressed && overPauseButton_)) {
            dragging_ = false;
            session_.inputs = {};
            session_.seats.freeIfAlone();
            noteSource_.clear();  // The controls that it names may be changed.
            session_.notice.hide();
            session_.sound("pause");
            session_.screens.push(pauseScreen(session_));
        } else {
            feedInputs(commands);
        }
    }

    void draw(Canvas& canvas, const ViewOptions& options) const override {
        if (!session_.screens.hostsPlayer()) return;  // It is fading out, and the round is no longer its own.
        session_.round.mode().drawHud(canvas, options);
        if (session_.screens.inMenu()) return;
        canvas.add(canvas.atlas().still("hud/pause/{}", overPauseButton_ ? "focus" : "normal"),
                   kPauseButton.centre);
        drawNote(canvas, note_, {640, session_.round.entry().lessonY}, noteOpacity_);
        drawMapWarning(canvas, session_.round);
    }

    std::optional<std::string_view> music() const override {
        return session_.round.mode().music().value_or(session_.round.entry().music);
    }

private:
    void feedInputs(Commands commands) {
        const bool isChoosing = session_.round.mode().isChoosing();
        if (isChoosing) commands.keys.fire |= std::exchange(commands.keysJoin, false);
        // Only a press made here starts a drag: one left over from a menu must not send the bull off.
        const bool isDragging = commands.pointer.pressed || (dragging_ && commands.pointer.held);
        dragging_ = isDragging && !isChoosing;

        Seats& seats = session_.seats;
        if (session_.round.entry().maxPlayers == 1) {
            session_.inputs.front().feed(seats.inputOf(std::nullopt, commands, isDragging));
            return;
        }
        if (!session_.round.playedByBot() && seats.admit(commands)) announceJoin(commands.keysJoin);
        for (int seat = 0; seat < seats.count(); ++seat) {
            session_.inputs.at(static_cast<std::size_t>(seat))
                .feed(seats.inputOf(seat, commands, isDragging));
        }
    }

    void announceJoin(bool isByEnter) {
        constexpr float kNoticeSeconds = 7;
        const std::string pauseControl = session_.controlFor(Action::Pause);
        session_.sound("join");
        session_.notice.show(isByEnter
                                 ? fmt::format(words::kKeysJoined, pauseControl)
                                 : fmt::format(words::kPlayerJoined, session_.seats.count(), pauseControl),
                             kNoticeSeconds);
    }

    void showResults() {
        session_.inputs = {};
        session_.notice.hide();
        session_.screens.push(resultsScreen(session_, session_.recordRound()));
    }

    /// The place's own hint, or else the lessons of a first round.
    void chooseNote() {
        const Hint hint = session_.round.mode().hint();
        const words::Lesson& lesson = session_.round.entry().lesson;
        const float seconds = secondsIn(session_.round.mode().tick());
        if (!hint.words.empty()) {
            show(hint.words, secondsIn(hint.steps), {0.3F, 8});
        } else if (teaches_ && seconds < 5) {
            show(session_.device == Device::Pad ? lesson.byPad : lesson.byMouseAndKeys, seconds, {0.3F, 5});
        } else {
            show(teaches_ ? lesson.goal : "", seconds, {5, 13});
        }
    }

    void show(std::string_view words, float seconds, Range during) {
        noteOpacity_ = words.empty() ? 0
                                     : ramp(seconds, during.low, during.low + 0.3F) *
                                           ramp(seconds, during.high, during.high - 0.6F);
        if (noteSource_ == words && noteDevice_ == session_.device) return;
        noteSource_ = words;
        noteDevice_ = session_.device;
        note_ = session_.withControls(words);
    }

    Session& session_;

    bool teaches_;
    bool dragging_ = false;
    bool overPauseButton_ = false;
    std::string noteSource_;
    Device noteDevice_ = Device::Mouse;
    std::string note_;
    float noteOpacity_ = 0;
};

}  // namespace

std::unique_ptr<Screen> playScreen(Session& session) {
    return std::make_unique<PlayScreen>(session);
}

}  // namespace bullwark
