#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/wrapping.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {

namespace {

class ProblemsScreen final : public MenuScreen {
public:
    ProblemsScreen(Session& session, std::vector<std::string> problems, std::function<void()> retry)
        : MenuScreen(
              session,
              {.veil = "veil/plain", .holdsWorld = true, .yieldsToNews = true, .consumesRestart = true}),
          problems_(std::move(problems)),
          retry_(std::move(retry)) {
        menu().add({kWideBoard.x, kButtonRow}, backButton());
    }

    void update(const Commands& commands) override {
        if (commands.asks(Action::Restart)) {
            retry_();
        } else {
            MenuScreen::update(commands);
        }
    }

private:
    void drawBackground(Canvas& canvas) const override {
        constexpr float kLastStart = 440;
        drawBoard(canvas, "wide", kWideBoard, words::kCannotPlay);
        Text text{.style = theme::body(20), .at = {250, 185}, .align = Align::Left, .maxWidth = 780};
        std::size_t shownCount = 0;
        for (; shownCount < problems_.size() && text.at.y <= kLastStart; ++shownCount) {
            text.words = problems_[shownCount];
            text.at.y = drawWrapped(canvas, text) + 14;
        }
        text.words = canvas.format(words::kMoreProblems, problems_.size() - shownCount);
        if (shownCount < problems_.size()) canvas.add(text);
        drawHelp(canvas, canvas.format(words::kCannotPlayHelp, session().controlFor(Action::Restart)));
    }

    std::vector<std::string> problems_;
    std::function<void()> retry_;
};

}  // namespace

std::unique_ptr<Screen> problemsScreen(Session& session, std::vector<std::string> problems,
                                       std::function<void()> retry) {
    return std::make_unique<ProblemsScreen>(session, std::move(problems), std::move(retry));
}

}  // namespace bullwark
