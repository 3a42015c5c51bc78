#include "bullwark/platform/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <variant>

#include "bullwark/draw/easing.hpp"

namespace bullwark::platform {
namespace {

constexpr Colour kBars{8, 6, 18};

int scaled(int pixels, float factor) {
    return rounded(static_cast<float>(pixels) * factor);
}

}  // namespace

Renderer::Renderer(Painter& painter, const std::filesystem::path& assets)
    : painter_(painter),
      atlas_(assets / "sprites"),
      sprites_(painter),
      text_(painter, assets / "fonts"),
      canvas_(atlas_, std::bind_front(&TextCache::widthOf, &text_)) {}

void Renderer::render(const Viewport& viewport) {
    if (viewport.scale() != viewport_.scale()) forgetPictures();
    viewport_ = viewport;
    painter_.begin(toPixels(kScreen), kBars);
    for (const auto& command : canvas_.list())
        std::visit([this](const auto& shape) { draw(shape); }, command);
    sprites_.endFrame(viewport_.scale());
    text_.endFrame();
}

void Renderer::expect(std::span<const std::string_view> sheets) {
    sprites_.fetch(atlas_.sheetsNamed(sheets));
}

void Renderer::forgetPictures() {
    sprites_.forgetPictures();
    text_.forgetPictures();
    painter_.forgetTextures();
}

void Renderer::draw(const Sprite& sprite) {
    place(sprites_.pictureOf(sprite, viewport_.scale(), canvas_.list()), viewport_.worldToPixel(sprite.at),
          sprite);
}

void Renderer::draw(const Text& text) {
    const Picture& picture = text_.pictureOf(text.words, text.style, viewport_.scale());
    const auto width = static_cast<float>(picture.area.width + 2 * picture.area.x);  // Without its outline.
    const float before = width * text.scale * static_cast<float>(text.align) / 2;
    place(picture, viewport_.worldToPixel(text.at) - Vec2{before, 0},
          {.scale = uniform(text.scale), .opacity = text.opacity});
}

void Renderer::place(const Picture& picture, Vec2 anchor, const Sprite& manner) {
    const auto [x, y, width, height] = picture.area;
    const int columns = std::min(scaled(width, manner.filled), width);
    const PixelRect to{rounded(anchor.x) + scaled(x, manner.scale.x),
                       rounded(anchor.y) + scaled(y, manner.scale.y), scaled(columns, manner.scale.x),
                       scaled(height, manner.scale.y)};
    const auto opacity = static_cast<std::uint8_t>(std::clamp(scaled(255, manner.opacity), 0, 255));
    if (!to.isEmpty() && opacity > 0) painter_.draw(picture, columns, to, opacity);
}

void Renderer::draw(const Fill& fill) {
    painter_.fill(toPixels(fill.area), fill.colour);
}

void Renderer::draw(const Line& line) {
    painter_.line(viewport_.worldToPixel(line.from), viewport_.worldToPixel(line.to), line.colour);
}

void Renderer::draw(const Ring& ring) {
    constexpr int kSides = 32;
    const auto corner = [&](int index) {
        const float angle = kTurn * static_cast<float>(index) / kSides;
        return ring.circle.centre + Vec2{std::cos(angle), std::sin(angle)} * ring.circle.radius;
    };
    for (int i = 0; i < kSides; ++i) draw(Line{corner(i), corner(i + 1), ring.colour});
}

void Renderer::draw(const Shade& shade) {
    painter_.shade(shade, toPixels(kScreen));
}

PixelRect Renderer::toPixels(const Rect& area) const {
    const Vec2 low = viewport_.worldToPixel({area.left, area.top});
    const Vec2 high = viewport_.worldToPixel({area.right, area.bottom});
    return {rounded(low.x), rounded(low.y), rounded(high.x) - rounded(low.x),
            rounded(high.y) - rounded(low.y)};
}

}  // namespace bullwark::platform
