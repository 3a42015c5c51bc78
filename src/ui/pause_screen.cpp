#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bullwark/mode/words.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {
namespace {

class PauseScreen final : public MenuScreen {
public:
    explicit PauseScreen(Session& session) : MenuScreen(session, {.veil = "veil/plain", .holdsWorld = true}) {
        std::vector<Button> buttons{{std::string(words::kResume), [this] { goBack(); }},
                                    {std::string(words::kRestart), [&] { session.requestRestart(); }},
                                    opens(words::kSettings, settingsScreen),
                                    opens(words::kControls, controlsScreen),
                                    {std::string(words::kMainMenu),
                                     [&] { session.requestLeave([&session] { session.showTitle(); }); }}};

        // A mode's own row comes last, so that the others have the same index in every mode.
        const Round& round = session.round;
        if (round.entry().restartsFromBookmark && !round.playedByBot() &&
            !round.mode().bookmark()->place.empty()) {
            buttons.push_back({std::string(words::kStartOver), [&] { session.requestStartOver(); }});
        } else if (round.entry().maxPlayers > 1 && session.seats.count() > 1) {
            const auto playAlone = [this] {
                this->session().seats = Seats();
                goBack();
            };
            buttons.push_back({std::string(words::kPlayAlone), playAlone});
        }
        const float spacing = buttons.size() > 5 ? 62 : 70;
        const float top = 398 - spacing * static_cast<float>(buttons.size() - 1) / 2;
        menu().addColumn({640, top}, spacing, std::move(buttons));
    }

    void update(const Commands& commands) override {
        Commands own = commands;
        own.back = commands.back || commands.asks(Action::Pause);
        MenuScreen::update(own);
    }

private:
    void drawBackground(Canvas& canvas) const override {
        drawBoard(canvas, "narrow", {640, 390}, words::kPaused);
    }
};

}  // namespace

std::unique_ptr<Screen> pauseScreen(Session& session) {
    return std::make_unique<PauseScreen>(session);
}

}  // namespace bullwark
