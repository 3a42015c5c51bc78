#include "bullwark/ui/menu_screen.hpp"

#include <string>

#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark {
namespace {

/// Lays prompts out from the bottom right corner leftward.
class PromptRow {
public:
    explicit PromptRow(Canvas& canvas) : canvas_(canvas) {}

    void label(std::string_view words) {
        constexpr TextStyle kStyle = theme::body(18);
        pen_.x -= 16;
        canvas_.add(Text{words, kStyle, pen_, Align::Right});
        pen_.x -= canvas_.widthOf(words, kStyle) + 6;
    }

    void cap(std::string_view art, std::string_view words = {}) {
        const Frame& frame = canvas_.atlas().still("{}", art);
        const Vec2 centre = pen_ - Vec2{frame.box.right, 0};
        canvas_.add(frame, centre);
        canvas_.add(Text{.words = words,
                         .style = theme::display(18),
                         .at = centre - Vec2{0, 2},
                         .maxWidth = frame.box.width() - 12});
        pen_.x -= frame.box.width();
    }

private:
    Canvas& canvas_;
    Vec2 pen_{1280, 700};
};

void drawPrompts(Canvas& canvas, Device device, bool canGoBack, bool sideways) {
    const bool pad = device == Device::Pad;
    PromptRow row(canvas);
    if (canGoBack) {
        row.label(words::kBack);
        row.cap(pad ? "pad/b" : "key/medium",
                pad ? Session::nameOf(PadButton::B) : std::string(words::kEscapeKey));
    }
    row.label(words::kSelect);
    row.cap(pad ? "pad/a" : "key/medium",
            pad ? Session::nameOf(PadButton::A) : std::string(words::kEnterKey));
    row.label(words::kMove);
    if (pad) {
        row.cap("pad/cross");
    } else {
        row.cap(sideways ? "key/right" : "key/down");
        row.cap(sideways ? "key/left" : "key/up");
    }
}

}  // namespace

void MenuScreen::update(const Commands& commands) {
    if (commands.back && canGoBack()) {
        session_.sound("back");
        goBack();
    } else {
        menu_.update(commands, session_.cues);
    }
}

void MenuScreen::draw(Canvas& canvas, const ViewOptions&) const {
    drawBackground(canvas);
    menu_.draw(canvas);
    drawPrompts(canvas, session_.device, canGoBack(), menu_.isRow());
}

Button MenuScreen::opens(std::string_view label, Opener opener) {
    return {std::string(label), [this, opener] { session_.screens.push(opener(session_)); }};
}

Button MenuScreen::backButton() {
    return {std::string(words::kBack), [this] { goBack(); }, ButtonSize::Small, "back"};
}

void MenuScreen::drawHelp(Canvas& canvas, std::string_view help) {
    canvas.add(
        Text{.words = help, .style = theme::body(19, theme::kLilac), .at = kHelpLine, .maxWidth = 780});
}

}  // namespace bullwark
