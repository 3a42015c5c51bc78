#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {
namespace {

constexpr float kNameColumn = 290;
constexpr float kKeyColumn = 640;
constexpr float kPadColumn = 880;
constexpr float kListenSeconds = 5;

float rowOf(Action action) {
    return 187 + 31.5F * static_cast<float>(action);
}

class ControlsScreen final : public MenuScreen {
public:
    explicit ControlsScreen(Session& session) : MenuScreen(session, {.veil = "veil/plain"}) {
        for (const Action action : kActions) {
            addCell({action, Device::Keyboard}, kKeyColumn);
            addCell({action, Device::Pad}, kPadColumn);
        }
        const std::string wasd =
            session.nameOf(Key::W) + session.nameOf(Key::A) + session.nameOf(Key::S) + session.nameOf(Key::D);
        menu().add({390, kButtonRow},
                   Button{fmt::format(words::kUseWasd, wasd), [this] { bindings().keys = kWasdKeys; },
                          ButtonSize::Small},
                   words::kUseWasdHelp);
        menu().add({640, kButtonRow},
                   Button{std::string(words::kReset), [this] { bindings() = {}; }, ButtonSize::Small},
                   words::kResetHelp);
        menu().add({890, kButtonRow}, backButton());
    }

    void update(const Commands& commands) override {
        if (listening_) {
            listen(*listening_, commands);
        } else {
            MenuScreen::update(commands);
        }
    }

    bool wantsRawInput() const override { return listening_.has_value(); }

private:
    struct Slot {
        Action action;
        Device device;

        bool operator==(const Slot&) const = default;
    };

    Bindings& bindings() const { return session().profile.settings.bindings; }

    void addCell(Slot slot, float x) {
        const auto startListening = [this, slot] {
            listening_ = slot;
            secondsLeft_ = kListenSeconds;
        };
        menu().add({x, rowOf(slot.action)}, Cell{[this, slot] { return labelOf(slot); }, startListening},
                   words::kRebindHelp);
    }

    std::string labelOf(Slot slot) const {
        const bool pad = slot.device == Device::Pad;
        if (listening_ == slot) return std::string(pad ? words::kPressButton : words::kPressKey);
        return pad ? Session::nameOf(bindings().pad[slot.action])
                   : session().nameOf(bindings().keys[slot.action]);
    }

    /// Esc and Start always pause, so they can be given to nothing else. Here they cancel.
    void listen(Slot slot, const Commands& commands) {
        secondsLeft_ -= commands.seconds;
        const bool anyPress =
            commands.key != Key::None || commands.padButton != PadButton::None || commands.pointer.pressed;
        if (!anyPress && secondsLeft_ > 0) return;
        listening_.reset();

        const bool bound = slot.device == Device::Pad
                               ? offer(bindings().pad, slot.action, commands.padButton, PadButton::Start)
                               : offer(bindings().keys, slot.action, commands.key, Key::Escape);
        session().sound(bound ? "confirm" : "deny");
    }

    /// Refuses whatever would give `pauses` to another action, directly or by a swap.
    template <class Control>
    static bool offer(Layout<Control>& layout, Action action, Control control, Control pauses) {
        Layout<Control> tried = layout;
        tried.bind(action, control);
        const bool clashes = tried[Action::Pause] != pauses && std::ranges::contains(tried.buttons, pauses);
        if (control == Control::None || clashes) return false;
        layout = tried;
        return true;
    }

    void drawBackground(Canvas& canvas) const override {
        drawBoard(canvas, "wide", kWideBoard, words::kControls);
        canvas.add(Text{words::kKeyboard, theme::display(22, theme::kGold), {kKeyColumn, 160}});
        canvas.add(Text{words::kGamepad, theme::display(22, theme::kGold), {kPadColumn, 160}});
        for (const Action action : kActions) {
            const bool inFocus = menu().focused().at.y == rowOf(action);
            canvas.add(Text{words::kActions.at(std::to_underlying(action)),
                            theme::display(22, inFocus ? theme::kGold : theme::kCream),
                            {kNameColumn, rowOf(action)},
                            Align::Left});
        }
        drawHelp(canvas, listening_ ? canvas.format(words::kCancelHelp, std::ceil(secondsLeft_))
                                    : menu().focused().help);
    }

    std::optional<Slot> listening_;
    float secondsLeft_ = 0;
};

}  // namespace

std::unique_ptr<Screen> controlsScreen(Session& session) {
    return std::make_unique<ControlsScreen>(session);
}

}  // namespace bullwark
