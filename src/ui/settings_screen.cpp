#include <memory>
#include <utility>

#include "bullwark/mode/words.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {
namespace {

class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(Session& session) : MenuScreen(session, {.veil = "veil/plain"}) {
        Settings& settings = session.profile.settings;
        const auto row = [](float number) { return Vec2{kWideBoard.x, 192 + 62 * number}; };
        menu().add(row(0), Slider{words::kMusic, &settings.musicVolume}, words::kMusicHelp);
        menu().add(row(1), Slider{words::kEffects, &settings.effectsVolume}, words::kEffectsHelp);
        menu().add(row(2), Slider{words::kGameSpeed, &settings.gameSpeed, Settings::kMinSpeed},
                   words::kGameSpeedHelp);
        menu().add(row(3), Toggle{words::kShakeAndFlashes, &settings.shakeAndFlashes},
                   words::kShakeAndFlashesHelp);
        menu().add(row(4), Toggle{words::kFullscreen, &settings.fullscreen}, words::kFullscreenHelp);
        menu().add(row(5), Toggle{words::kVsync, &settings.vsync}, words::kVsyncHelp);
        Button credits = opens(words::kCredits, creditsScreen);
        credits.size = ButtonSize::Small;
        menu().add({510, kButtonRow}, std::move(credits));
        menu().add({770, kButtonRow}, backButton());
    }

private:
    void drawBackground(Canvas& canvas) const override {
        drawBoard(canvas, "wide", kWideBoard, words::kSettings);
        drawHelp(canvas, menu().focused().help);
    }
};

}  // namespace

std::unique_ptr<Screen> settingsScreen(Session& session) {
    return std::make_unique<SettingsScreen>(session);
}

}  // namespace bullwark
