#include <chrono>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "bullwark/endless/run.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {

namespace {

/// Today's date in UTC, as 20270104, so that everyone plays the same run.
Seed seedOfTheDay() {
    using namespace std::chrono;
    const year_month_day today{floor<days>(system_clock::now())};
    return static_cast<Seed>(int{today.year()}) * 10'000 + unsigned{today.month()} * 100 +
           unsigned{today.day()};
}

std::optional<int> digitOf(Key key) {
    for (const Key one : {Key::One, Key::KeypadOne}) {
        const int after = static_cast<int>(key) - static_cast<int>(one);
        if (after >= 0 && after < 10) return (after + 1) % 10;
    }
    return std::nullopt;
}

class SeedsScreen final : public MenuScreen {
public:
    SeedsScreen(Session& session, const ModeEntry& mode)
        : MenuScreen(session, {.veil = "veil/plain"}), mode_(mode) {
        std::vector<Button> buttons;
        if (const auto kept = session.profile.bookmarks.find(mode.key());
            kept != session.profile.bookmarks.end()) {
            buttons.push_back({fmt::format(words::kResumeRun, endless::runFrom(kept->second, {}).wave),
                               [&] { session.play(mode); }});
        }
        buttons.push_back({std::string(words::kNewRun), [this] { start(this->session().nextSeed); }});
        buttons.push_back({std::string(words::kSeedOfTheDay), [this] { start(seedOfTheDay()); }});
        buttons.push_back({std::string(words::kPlayThisSeed), [this] { startTyped(); }});
        const float top = kLowestRow - kSpacing * static_cast<float>(buttons.size() - 1);
        menu().addColumn({410, top}, kSpacing, std::move(buttons));

        for (int i = 0; i < 11; ++i) {
            const int digit = (i + 1) % 10;
            const std::div_t place = std::div(i, 4);
            const Vec2 at{720 + 80 * static_cast<float>(place.rem),
                          kLowestRow + kSpacing * static_cast<float>(place.quot - 2)};
            menu().add(at, i < 10 ? KeyCap{fmt::to_string(digit), [this, digit] { type(digit); }}
                                  : KeyCap{std::string(words::kErase), [this] { erase(); }});
        }
        menu().add({kWideBoard.x, kButtonRow}, backButton());
    }

    void update(const Commands& commands) override {
        if (const auto digit = digitOf(commands.key)) {
            type(*digit);
            session().sound("toggle");
            menu().focusAt({410, kLowestRow});
        }
        if (commands.key == Key::Backspace) erase();
        MenuScreen::update(commands);
    }

private:
    static constexpr float kSpacing = 74;
    static constexpr float kLowestRow = 440;

    void type(int digit) {
        const std::uint64_t longer = std::uint64_t{typed_.value_or(0)} * 10 + static_cast<unsigned>(digit);
        if (longer <= std::numeric_limits<Seed>::max()) typed_ = static_cast<Seed>(longer);
    }

    void erase() { typed_ = typed_.value_or(0) < 10 ? std::nullopt : std::optional{typed_.value_or(0) / 10}; }

    void startTyped() {
        if (typed_) {
            start(*typed_);
        } else {
            session().sound("deny");
            menu().focusAt({720, kLowestRow - 2 * kSpacing});
        }
    }

    void start(Seed seed) { session().requestNewRun(mode_, seed); }

    void drawBackground(Canvas& canvas) const override {
        drawBoard(canvas, "wide", kWideBoard, mode_.title);
        canvas.add(canvas.atlas().still("well/row/normal"), {840, 218});
        canvas.add(Text{typed_ ? canvas.format("{}", *typed_) : words::kTypeASeed,
                        theme::display(24, typed_ ? theme::kGold : theme::kLilac),
                        {840, 218}});
        const auto bests = session().profile.bestsOf(mode_.key());
        for (std::size_t i = 0; i < Profile::kBestsKept; ++i) {
            const Vec2 at{376 + 264 * static_cast<float>(i), 515};
            canvas.add(canvas.resized(canvas.atlas().still("well/row/normal"), {0.9F, 1}), at);
            if (i == 0) canvas.add(canvas.atlas().still("icon/best"), at - Vec2{106, 0});
            canvas.add(
                Text{i < bests.size() ? canvas.format("{}", mode_.describe(bests[i])) : words::kNoRound,
                     theme::display(20), at + Vec2{10, 0}});
        }
        drawHelp(canvas, words::kHowToJoin);
    }

    const ModeEntry& mode_;
    std::optional<Seed> typed_;
};

}  // namespace

std::unique_ptr<Screen> seedsScreen(Session& session, const ModeEntry& mode) {
    return std::make_unique<SeedsScreen>(session, mode);
}

}  // namespace bullwark
