#include <memory>

#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {
namespace {

class CreditsScreen final : public MenuScreen {
public:
    explicit CreditsScreen(Session& session) : MenuScreen(session, {.veil = "veil/plain"}) {
        menu().add({kWideBoard.x, kButtonRow}, backButton());
    }

private:
    void drawBackground(Canvas& canvas) const override {
        drawBoard(canvas, "wide", kWideBoard, words::kCredits);
        Vec2 at{kWideBoard.x, 184};
        for (const auto& [role, names] : words::kCreditLines) {
            canvas.add(Text{role, theme::display(26, theme::kGold), at});
            canvas.add(
                Text{.words = names, .style = theme::body(20), .at = at + Vec2{0, 31}, .maxWidth = 790});
            at.y += 74;
        }
        drawHelp(canvas, words::kThanks);
    }
};

}  // namespace

std::unique_ptr<Screen> creditsScreen(Session& session) {
    return std::make_unique<CreditsScreen>(session);
}

}  // namespace bullwark
