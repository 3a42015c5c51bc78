#include <cmath>
#include <memory>
#include <optional>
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

class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Session& session) : MenuScreen(session, {}) {
        std::vector<Button> buttons;
        for (const ModeEntry& mode : session.modes) {
            if (mode.card.empty() && mode.level.empty())
                buttons.push_back({mode.title, [&] { session.choose(mode); }});
        }
        buttons.push_back(opens(words::kMoreGames, gamesScreen));
        buttons.push_back(opens(words::kSettings, settingsScreen));
        buttons.push_back(opens(words::kControls, controlsScreen));

        buttons.push_back({std::string(words::kQuit), [&] { session.quit = true; }});
        menu().addColumn({kSignpost.x, 312}, 63, std::move(buttons));
    }

    void update(const Commands& commands) override {
        seconds_ += commands.seconds;
        if (session().round.isOver()) session().restart();
        MenuScreen::update(commands);
    }

    std::optional<std::string_view> music() const override { return "title"; }

private:
    static constexpr Vec2 kSignpost{290, 490};

    bool canGoBack() const override { return false; }

    void drawBackground(Canvas& canvas) const override {
        const Atlas& atlas = canvas.atlas();
        canvas.add(atlas.still("veil/title"), {});
        canvas.add(atlas.still("signpost"), kSignpost);
        canvas.add(atlas.still("logo"), {640, 138 + 4 * wave(seconds_, 4)});
        drawGlint(canvas);

        const std::string best = session().bestOf(session().modes.front());
        if (best.empty()) return;
        canvas.add(atlas.still("icon/best"), {32, 698});
        canvas.add(Text{
            canvas.format(words::kBestRound, best), theme::body(18, theme::kGold), {54, 700}, Align::Left});
    }

    /// Now on one letter of the logo, now on another.
    void drawGlint(Canvas& canvas) const {
        constexpr float kEvery = 0.9F;
        const float count = std::floor(seconds_ / kEvery);
        const float share = (seconds_ - count * kEvery) / 0.5F;
        if (share > 1 || !session().profile.settings.shakeAndFlashes) return;
        canvas.add(canvas.atlas().clip("fx/twinkle").atShare(share),
                   Random(static_cast<Seed>(count)).pointIn({320, 90, 960, 130}));
    }

    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> titleScreen(Session& session) {
    return std::make_unique<TitleScreen>(session);
}

}  // namespace bullwark
