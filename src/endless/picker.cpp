#include "bullwark/endless/picker.hpp"

#include <cmath>

#include "bullwark/draw/easing.hpp"
#include "bullwark/endless/run.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"
#include "bullwark/mode/wrapping.hpp"

namespace bullwark::endless {

namespace {

// Players are still pressing things when a wave ends, and must not take a card unseen.
constexpr int kShownAfterSteps = 50;
constexpr int kDeafSteps = 90;

}  // namespace

Rect Picker::cardOf(std::size_t index) const {
    return Rect::around(
        {640 + 300 * (static_cast<float>(index) - static_cast<float>(offer_.size() - 1) / 2), 400},
        {270, 330});
}

std::optional<std::size_t> Picker::step(std::span<const PlayerInput> inputs) {
    moved_ = false;
    if (++steps_ < kDeafSteps) return std::nullopt;
    const std::size_t before = focus_;
    float way = 0;
    bool taken = false;
    const auto isOn = [&](std::size_t card, std::optional<Vec2> at) {
        return at && cardOf(card).contains(*at);
    };
    for (const PlayerInput& input : inputs) {
        if (std::abs(input.steer.x) > 0.6F) way = std::copysign(1.0F, input.steer.x);
        for (std::size_t i = 0; i < offer_.size(); ++i) {
            if (isOn(i, input.aim)) focus_ = i;
        }
        taken = taken || (input.fire && (!input.point || isOn(focus_, input.point)));
    }
    if (std::exchange(heldWay_, way) != way && way != 0)
        focus_ = (focus_ + (way > 0 ? 1 : offer_.size() - 1)) % offer_.size();
    moved_ = focus_ != before;
    return taken ? std::optional{offer_[focus_]} : std::nullopt;
}

void Picker::addCues(Cues& cues) const {
    if (steps_ == 1) cues.push_back({"fanfare"});
    if (moved_) cues.push_back({"move"});
}

void Picker::draw(Canvas& canvas, int wave) const {
    const Atlas& atlas = canvas.atlas();
    const float shown = ramp(static_cast<float>(steps_), kShownAfterSteps, kShownAfterSteps + 12);
    canvas.add(Sprite{.frame = &atlas.still("veil/plain"), .opacity = shown});
    canvas.setLayer({0, 40 * (1 - easeOut(shown))}, shown);
    canvas.add(atlas.still("ribbon/small"), {640, 150});
    canvas.add(Text{canvas.format(words::kWaveCleared, wave), theme::display(38), {640, 150}});
    canvas.add(Text{words::kChooseUpgrade, theme::body(22), {640, 606}});
    for (std::size_t i = 0; i < offer_.size(); ++i) {
        const bool focused = i == focus_ && steps_ >= kDeafSteps;
        const Vec2 at = cardOf(i).centre() - Vec2{0, focused ? 10.0F : 0};
        const words::Upgrade& upgrade = words::kUpgrades.at(offer_[i]);
        canvas.add(atlas.still("well/upgrade/{}", focused ? "focus" : "normal"), at);
        canvas.add(atlas.still("upgrade/{}", kUpgradeNames.at(offer_[i])), at - Vec2{0, 70});
        canvas.add(Text{upgrade.title, theme::display(28, focused ? theme::kGold : theme::kCream),
                        at + Vec2{0, 32}});
        drawWrapped(
            canvas,
            {.words = upgrade.effect, .style = theme::body(19), .at = at + Vec2{0, 72}, .maxWidth = 220});
    }
    canvas.setLayer();
}

}  // namespace bullwark::endless
