#pragma once

#include <cstdint>

#include "bullwark/platform/painter.hpp"

namespace bullwark::platform {

/// Paints through one of SDL's renderers, which is the way to a GPU.
class TexturePainter final : public Painter {
public:
    explicit TexturePainter(SDL_Renderer* target);

    Picture prepare(const Bitmap& bitmap, bool additive) override;
    void forgetTextures() override { shade_.reset(); }

    void begin(PixelRect screen, Colour bars) override;
    void draw(const Picture& picture, int columns, PixelRect place, std::uint8_t opacity) override;
    void shade(const Shade& shade, PixelRect place) override;
    void fill(PixelRect place, Colour colour) override;
    void line(Vec2 from, Vec2 to, Colour colour) override;

private:
    Texture newTexture(int width, int height, SDL_BlendMode blend);
    void setColour(Colour colour);

    SDL_Renderer* target_;
    Texture shade_;
};

}  // namespace bullwark::platform
