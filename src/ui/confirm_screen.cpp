#include <utility>

#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/wrapping.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {

namespace {

/// The safe answer has the focus, so that a repeated Enter discards nothing.
class ConfirmScreen final : public MenuScreen {
public:
    ConfirmScreen(Session& session, Confirmation confirmation)
        : MenuScreen(
              session,
              {.veil = "veil/plain", .holdsWorld = true, .yieldsToNews = true, .consumesRestart = true}),
          confirmation_(std::move(confirmation)) {
        const std::string_view cancelLabel =
            session.screens.hostsPlayer() ? words::kKeepPlaying : words::kCancel;
        menu().addColumn({640, 420}, 70,
                         {{std::string(cancelLabel), [this] { goBack(); }, ButtonSize::Large, "back"},
                          {std::string(confirmation_.confirmLabel), [this] { confirm(); }}});
    }

    void update(const Commands& commands) override {
        if (commands.asks(Action::Restart)) {
            session().sound("confirm");
            confirm();
        } else {
            MenuScreen::update(commands);
        }
    }

private:
    void confirm() {
        session().screens.pop();
        confirmation_.onConfirm();
    }

    void drawBackground(Canvas& canvas) const override {
        drawBoard(canvas, "narrow", {640, 390}, words::kAreYouSure);
        drawWrapped(
            canvas,
            {.words = confirmation_.question, .style = theme::body(23), .at = {640, 262}, .maxWidth = 330});
        canvas.add(Text{.words = canvas.format(words::kHowToConfirm, session().controlFor(Action::Restart)),
                        .style = theme::body(19, theme::kLilac),
                        .at = {640, 552},
                        .maxWidth = 330});
    }

    Confirmation confirmation_;
};

}  // namespace

std::unique_ptr<Screen> makeConfirmScreen(Session& session, Confirmation confirmation) {
    return std::make_unique<ConfirmScreen>(session, std::move(confirmation));
}

}  // namespace bullwark
