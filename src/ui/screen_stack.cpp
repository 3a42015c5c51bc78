#include "bullwark/ui/screen_stack.hpp"

#include <algorithm>
#include <utility>

#include "bullwark/draw/easing.hpp"

namespace bullwark {
namespace {

constexpr float kTransitionSeconds = 0.18F;
constexpr float kSlideDistance = 26;

float stepped(float shown, bool wanted, float amount) {
    return std::clamp(shown + (wanted ? amount : -amount), 0.0F, 1.0F);
}

}  // namespace

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    open_.push_back({std::move(screen)});
}

void ScreenStack::pop() {
    closing_.push_back(std::move(open_.back()));
    open_.pop_back();
}

void ScreenStack::replaceAll(std::unique_ptr<Screen> screen) {
    while (!open_.empty()) pop();
    push(std::move(screen));
}

void ScreenStack::update(const Commands& commands) {
    open_.back().screen->update(commands);
    fade(commands.seconds / kTransitionSeconds);
}

void ScreenStack::settle() {
    fade(1);
}

void ScreenStack::fade(float amount) {
    for (Entry& entry : open_) {
        entry.shown =
            stepped(entry.shown, &entry == &open_.back() || entry.screen->traits().hostsPlayer, amount);
    }
    for (Entry& entry : closing_) entry.shown = stepped(entry.shown, false, amount);
    std::erase_if(closing_, [](const Entry& entry) { return entry.shown <= 0; });

    const std::string_view veil = top().traits().veil;
    if (!veil.empty()) veil_ = veil;
    veilShown_ = stepped(veilShown_, !veil.empty(), amount);
}

void ScreenStack::draw(Canvas& canvas, const ViewOptions& options) const {
    const auto drawThose = [&](bool overVeil) {
        for (const auto* entries : {&closing_, &open_}) {
            for (const auto& [screen, shown] : *entries) {
                if (shown <= 0 || screen->traits().veil.empty() == overVeil) continue;
                canvas.setLayer({0, overVeil ? kSlideDistance * (1 - easeOut(shown)) : 0}, shown);
                screen->draw(canvas, options);
            }
        }
        canvas.setLayer();
    };
    drawThose(false);
    if (veilShown_ > 0)
        canvas.add(Sprite{.frame = &canvas.atlas().still("{}", veil_), .opacity = veilShown_});
    drawThose(true);
}

bool ScreenStack::holdsWorld() const {
    return std::ranges::any_of(open_, [](const Entry& entry) { return entry.screen->traits().holdsWorld; });
}

std::string_view ScreenStack::music() const {
    std::string_view music;
    for (const Entry& entry : open_) music = entry.screen->music().value_or(music);
    return music;
}

}  // namespace bullwark
