#include "bullwark/draw/canvas.hpp"

#include <algorithm>
#include <cstdint>

#include "bullwark/draw/viewport.hpp"

namespace bullwark {

void Canvas::clear() {
    list_.clear();
    ground_.clear();
    wordCount_ = frameCount_ = 0;
    setLayer();
}

void Canvas::setView(FieldView view, float opacity) {
    view_ = view;
    opacity_ = opacity;
}

void Canvas::add(Sprite sprite) {
    sprite.opacity *= opacity_;
    if (!shows(sprite)) return;
    sprite.at = view_.toScreen(sprite.at);
    if (view_.scale != 1) sprite.frame = &resized(*sprite.frame, {view_.scale, view_.scale});
    list_.emplace_back(sprite);
}

void Canvas::stand(const Standing& standing) {
    if (shows(standing.sprite)) standing_.push_back(standing);
}

bool Canvas::shows(const Sprite& sprite) const {
    const Vec2 low = view_.toField({});
    const Vec2 high = view_.toField({kScreen.right, kScreen.bottom});
    return sprite.opacity > 0 && overlaps(sprite.box(), {low.x, low.y, high.x, high.y});
}

void Canvas::add(Text text) {
    text.at = view_.toScreen(text.at);
    text.opacity *= opacity_;
    if (text.opacity <= 0 || text.words.empty()) return;
    if (text.maxWidth < kFar) {
        const float fit = std::min(1.0F, text.maxWidth / widthOf(text.words, text.style));
        text.style.size = std::max(1, static_cast<int>(static_cast<float>(text.style.size) * fit));
    }
    text.words = keep(text.words);
    list_.emplace_back(text);
}

void Canvas::add(Fill fill) {
    list_.emplace_back(Fill{Rect::around(view_.toScreen(fill.area.centre()),
                                         Vec2{fill.area.width(), fill.area.height()} * view_.scale),
                            faded(fill.colour)});
}

void Canvas::add(Line line) {
    list_.emplace_back(Line{view_.toScreen(line.from), view_.toScreen(line.to), faded(line.colour)});
}

void Canvas::add(Ring ring) {
    list_.emplace_back(
        Ring{{view_.toScreen(ring.circle.centre), ring.circle.radius * view_.scale}, faded(ring.colour)});
}

Shade::Pixels& Canvas::addShade() {
    list_.emplace_back(Shade{&shade_});
    return shade_;
}

void Canvas::drawStanding() {
    for (const Sprite& sprite : sorter_.sort(standing_)) add(sprite);
    standing_.clear();
}

std::string_view Canvas::keep(std::string_view words) {
    if (wordCount_ == words_.size()) words_.emplace_back();
    return words_[wordCount_++].assign(words);
}

const Frame& Canvas::keep(const Frame& frame) {
    if (frameCount_ == frames_.size()) frames_.emplace_back();
    return frames_[frameCount_++] = frame;
}

Colour Canvas::faded(Colour colour) const {
    colour.alpha = static_cast<std::uint8_t>(static_cast<float>(colour.alpha) * opacity_);
    return colour;
}

}  // namespace bullwark
