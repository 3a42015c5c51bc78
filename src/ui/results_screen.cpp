#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {
namespace {

// The player is still pressing things when the round ends, and must not dismiss the results unseen.
constexpr float kDeafSeconds = 1.2F;
constexpr float kJingleSeconds = 4.5F;
constexpr float kRoundColumn = 492;
constexpr float kBestsColumn = 788;

/// When each medal is stamped. The cheer for a new best follows the last.
float momentOf(std::size_t medal) {
    return 0.9F + 0.45F * static_cast<float>(medal);
}
float rowOf(std::size_t number) {
    return 444 + 37 * static_cast<float>(number);
}

void drawRow(Canvas& canvas, Vec2 at, std::string_view icon, std::string_view label, std::string_view value,
             bool lit) {
    canvas.add(canvas.atlas().still("well/row/{}", lit ? "focus" : "normal"), at);
    if (!icon.empty()) canvas.add(canvas.atlas().still("icon/{}", icon), at - Vec2{116, 0});
    canvas.add(Text{label, theme::body(19), at - Vec2{92, 0}, Align::Left});
    canvas.add(
        Text{value, theme::display(23, lit ? theme::kGold : theme::kWhite), at + Vec2{124, 0}, Align::Right});
}

/// Names the parameters by which the round is ranked apart.
std::string_view formatBestsTitle(Canvas& canvas, const Round& round) {
    const std::optional<int> crowd = round.getInfo().customCrowd;
    const std::string_view title = crowd ? canvas.format(words::kBestWithCrowd, *crowd) : words::kBestRounds;
    return round.getMaxPlayerCount() > 1
               ? canvas.format(words::kBestWithPlayers, title, round.getMaxPlayerCount())
               : title;
}

/// Leaves that flutter down on both sides of the board.
void drawConfetti(Canvas& canvas, float seconds) {
    Random random;  // The same numbers in every frame.
    for (int i = 0; i < 44; ++i) {
        const float x = random.in({20, 290}) + (i % 2 == 0 ? 0.0F : 970.0F);
        const float fallSpeed = random.in({70, 150});
        const float fallen = seconds * fallSpeed - random.in({0, 500});
        const float time = seconds + random.in({0, 9});
        const Clip& clip = canvas.atlas().clip("fx/leaf/{}", i % 3);
        canvas.add(clip.loopedAt(time), {x + 16 * wave(time, 2.3F), std::fmod(fallen, 760.0F) - 20});
    }
}

class ResultsScreen final : public MenuScreen {
public:
    ResultsScreen(Session& session, std::optional<std::size_t> rank)
        : MenuScreen(session,
                     {.veil = session.round.mode().outcome() == Outcome::Won ? "veil/won" : "veil/lost"}),
          won_(session.round.mode().outcome() == Outcome::Won),
          scored_(session.round.mode().record().score > 0),
          result_(session.round.mode().result()),
          rank_(rank) {
        const ModeEntry& mode = session.round.entry();
        bests_.assign_range(session.getRoundBests() | std::views::transform(mode.describe));
        addButtons();
        session.sound(won_ ? "win" : "defeat");
    }

    void update(const Commands& commands) override {
        const float before = std::exchange(seconds_, seconds_ + commands.seconds);
        const auto hasCome = [&](float moment) { return before < moment && moment <= seconds_; };
        for (std::size_t i = 0; i < result_.medals.size(); ++i) {
            if (result_.medals[i].earned && hasCome(momentOf(i))) {
                session().cues.push_back({.sound = "medal", .variant = static_cast<int>(i)});
            }
        }
        if (isNewBest() && hasCome(momentOf(result_.medals.size()))) session().sound("best");

        // The world plays on behind the board, and the bull still answers.
        const Pointer& pointer = commands.pointer;
        const bool sendsBull = (pointer.pressed || pointer.held) && !menu().covers(pointer.at);
        const PlayerInput input = session().seats.inputOf(std::nullopt, commands, sendsBull);
        session().inputs.front().feed({input.point, input.steer});
        if (seconds_ > kDeafSeconds) MenuScreen::update(commands);
    }

    std::optional<std::string_view> music() const override {
        return seconds_ < kJingleSeconds ? "" : "title";
    }

private:
    void addButtons() {
        Session& game = session();
        std::vector<Button> buttons{
            {std::string(words::kAgain), [&] { game.restart(); }},
            {std::string(isOnChart() ? words::kMap : words::kMainMenu), [this] { goBack(); }}};
        if (won_ && isOnChart())
            buttons.insert(buttons.begin(), {std::string(words::kOnward), [this] { goOn(); }});
        Vec2 at{640 - 130 * static_cast<float>(buttons.size() - 1), 660};
        for (Button& button : buttons) {
            button.size = ButtonSize::Small;
            menu().add(at, std::move(button));
            at.x += 260;
        }
    }

    bool isOnChart() const {
        const ModeEntry& mode = session().round.entry();
        return findMode(session().modes, mode.name)->lobby == Lobby::Chart &&
               findMode(session().modes, mode.name, mode.level) != nullptr;
    }

    void goOn() {
        const auto levels = session().levelsOf(session().round.entry().name);
        const auto next = std::ranges::find(levels, &session().round.entry()) + 1;
        if (next == levels.end()) {
            session().showTitle();
            session().screens.push(endingScreen(session()));
        } else {
            session().play(**next);
        }
    }

    void goBack() override {
        const std::string_view mode = session().round.entry().name;
        const bool toChart = isOnChart();
        const Seats seats = session().seats;
        session().showTitle();
        if (!toChart) return;
        session().seats = seats;
        session().screens.push(chartScreen(session(), mode));
    }

    bool isNewBest() const { return scored_ && rank_ == 0U; }

    void drawBackground(Canvas& canvas) const override {
        const Atlas& atlas = canvas.atlas();
        const std::string_view ending = won_ ? "won" : "lost";
        if (won_) drawConfetti(canvas, seconds_);
        drawOnlookers(canvas);
        canvas.add(atlas.still("board/results"), {640, 392});
        canvas.add(atlas.still("crest/{}", ending), {640, 52});
        canvas.add(atlas.still("ribbon/{}", ending), {640, 138});
        canvas.add(Text{.words = result_.headline,
                        .style = theme::display(64),
                        .at = {640, 136},
                        .scale = overshoot(ramp(seconds_, 0, 0.4F))});
        canvas.add(
            Text{.words = result_.remark, .style = theme::body(21), .at = {640, 220}, .maxWidth = 560});
        for (std::size_t i = 0; i < result_.medals.size(); ++i) drawMedal(canvas, i);
        drawFigures(canvas);
        drawBests(canvas);
        canvas.add(Text{.words = canvas.format(words::kHowToRestart, session().controlFor(Action::Restart)),
                        .style = theme::body(19, theme::kLilac),
                        .at = {640, 561},
                        .maxWidth = 520});
    }

    void drawOnlookers(Canvas& canvas) const {
        for (const auto& [name, at] : result_.onlookers) {
            const Clip& clip = canvas.atlas().clip("{}", name);
            const float time = seconds_ + at.x / 400;  // Out of step with each other.
            canvas.add(clip.seconds > 0 ? clip.loopedAt(time) : clip.nth(static_cast<int>(time * 11)), at);
        }
    }

    void drawMedal(Canvas& canvas, std::size_t index) const {
        const Medal& medal = result_.medals[index];
        const Vec2 at{
            640 + 186 * (static_cast<float>(index) - static_cast<float>(result_.medals.size() - 1) / 2), 289};
        const float stamped = medal.earned ? ramp(seconds_, momentOf(index) - 0.15F, momentOf(index)) : 0;
        if (stamped < 1) canvas.add(canvas.atlas().still("medal/{}/unearned", medal.art), at);
        canvas.add(
            Sprite{&canvas.atlas().still("medal/{}/earned", medal.art), at, uniform(2 - stamped), stamped});
        canvas.add(Text{medal.title, theme::display(22, stamped < 1 ? theme::kLilac : theme::kGold),
                        at + Vec2{0, 63}});
        canvas.add(Text{medal.detail, theme::body(18, stamped < 1 ? theme::kLilac : theme::kCream),
                        at + Vec2{0, 86}});
    }

    void drawFigures(Canvas& canvas) const {
        canvas.add(Text{words::kThisRound, theme::display(20), {kRoundColumn, 411}});
        for (std::size_t i = 0; i < result_.figures.size(); ++i) {
            const Figure& figure = result_.figures[i];
            drawRow(canvas, {kRoundColumn, rowOf(i)}, figure.icon, figure.label, figure.value, false);
        }
    }

    void drawBests(Canvas& canvas) const {
        const float sinceCheer = seconds_ - momentOf(result_.medals.size());
        const bool cheers = isNewBest() && sinceCheer > 0;
        canvas.add(Text{.words = cheers ? words::kNewBest : formatBestsTitle(canvas, session().round),
                        .style = cheers ? theme::display(24, theme::kLime) : theme::display(20),
                        .at = {kBestsColumn, 411},
                        .maxWidth = 280,
                        .scale = cheers ? 1 + recoil(sinceCheer, 0.6F) / 2 : 1});
        for (std::size_t i = 0; i < Profile::kBestsKept; ++i) {
            const bool filled = i < bests_.size();
            drawRow(canvas, {kBestsColumn, rowOf(i)}, filled && i == 0 ? "best" : "",
                    canvas.format("{}.", i + 1), filled ? bests_[i] : words::kNoRound, rank_ == i);
        }
    }

    bool won_;
    bool scored_;
    Result result_;
    std::vector<std::string> bests_;
    std::optional<std::size_t> rank_;
    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> resultsScreen(Session& session, std::optional<std::size_t> rank) {
    return std::make_unique<ResultsScreen>(session, rank);
}

}  // namespace bullwark
