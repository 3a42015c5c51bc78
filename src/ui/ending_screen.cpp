#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/wrapping.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {

namespace {

/// The flock comes home, while the story's last lines appear one by one.
class EndingScreen final : public MenuScreen {
public:
    explicit EndingScreen(Session& session)
        : MenuScreen(session, {.veil = "forest/backdrop", .holdsWorld = true}) {
        Button credits = opens(words::kCredits, creditsScreen);
        credits.size = ButtonSize::Small;
        menu().add({510, 668}, std::move(credits));
        menu().add({770, 668},
                   Button{std::string(words::kMainMenu), [this] { goBack(); }, ButtonSize::Small});
        session.sound("fanfare");
    }

    void update(const Commands& commands) override {
        seconds_ += commands.seconds;
        MenuScreen::update(commands);
    }

    std::optional<std::string_view> music() const override { return "glade"; }

private:
    void drawBackground(Canvas& canvas) const override {
        const Atlas& atlas = canvas.atlas();
        for (const Frame& piece : atlas.clip("forest/hedge").frames) canvas.add(piece, {});
        Random random;  // The same numbers in every frame.
        for (int i = 0; i < 26; ++i) {
            const float side = i % 2 == 0 ? -1 : 1;
            const Vec2 at{640 + side * random.in({130, 560}), 440 + 6.5F * static_cast<float>(i)};
            const float time = seconds_ - random.in({0, 3});
            canvas.add(Sprite{.frame = &atlas.clip("larva/{}/cheer", i % 3 % 2).loopedAt(time),
                              .at = at,
                              .scale = uniform(overshoot(ramp(time, 0, 0.3F)))});
        }
        canvas.add(atlas.clip("portrait/bull_cheer").loopedAt(seconds_), {640, 600});
        drawForeground(canvas, "forest", seconds_);
        drawMotes(canvas, seconds_);

        canvas.add(atlas.still("ribbon/won"), {640, 84});
        canvas.add(Text{words::kEndingHeadline, theme::display(60), {640, 82}});
        for (std::size_t i = 0; i < words::kEnding.size(); ++i) {
            const auto row = static_cast<float>(i);
            drawNote(canvas, words::kEnding.at(i), {640, 200 + 60 * row},
                     ramp(seconds_, 0.5F + 1.2F * row, 1.1F + 1.2F * row));
        }
    }

    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> endingScreen(Session& session) {
    return std::make_unique<EndingScreen>(session);
}

}  // namespace bullwark
