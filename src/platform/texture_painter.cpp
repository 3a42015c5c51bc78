#include "bullwark/platform/texture_painter.hpp"

#include <utility>

namespace bullwark::platform {

namespace {

SDL_Rect toSdl(PixelRect area) {
    return {area.x, area.y, area.width, area.height};
}

}  // namespace

TexturePainter::TexturePainter(SDL_Renderer* target) : target_(target) {
    SDL_SetRenderDrawBlendMode(target_, SDL_BLENDMODE_BLEND);
}

Picture TexturePainter::prepare(const Bitmap& bitmap, bool additive) {
    Texture texture =
        newTexture(bitmap.area.width, bitmap.area.height, additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_UpdateTexture(texture.get(), nullptr, bitmap.pixels.data(), 4 * bitmap.area.width);
    return {bitmap.area, std::move(texture)};
}

void TexturePainter::begin(PixelRect screen, Colour bars) {
    setColour(bars);
    SDL_RenderClear(target_);  // It ignores the clip.
    const SDL_Rect clip = toSdl(screen);
    SDL_RenderSetClipRect(target_, &clip);
}

void TexturePainter::draw(const Picture& picture, int columns, PixelRect place, std::uint8_t opacity) {
    SDL_Texture* texture = std::get<Texture>(picture.form).get();
    const SDL_Rect from{0, 0, columns, picture.area.height};
    const SDL_Rect to = toSdl(place);
    SDL_SetTextureAlphaMod(texture, opacity);
    SDL_RenderCopy(target_, texture, &from, &to);
}

void TexturePainter::shade(const Shade& shade, PixelRect place) {
    if (!shade_) shade_ = newTexture(Shade::kColumns, Shade::kRows, SDL_BLENDMODE_BLEND);
    SDL_UpdateTexture(shade_.get(), nullptr, shade.pixels->data(), 4 * Shade::kColumns);
    const SDL_Rect to = toSdl(place);
    SDL_RenderCopy(target_, shade_.get(), nullptr, &to);
}

void TexturePainter::fill(PixelRect place, Colour colour) {
    const SDL_Rect area = toSdl(place);
    setColour(colour);
    SDL_RenderFillRect(target_, &area);
}

void TexturePainter::line(Vec2 from, Vec2 to, Colour colour) {
    setColour(colour);
    for (const Vec2 shift : {Vec2{}, Vec2{1, 0}, Vec2{0, 1}})
        SDL_RenderDrawLineF(target_, from.x + shift.x, from.y + shift.y, to.x + shift.x, to.y + shift.y);
}

Texture TexturePainter::newTexture(int width, int height, SDL_BlendMode blend) {
    Texture texture(
        check(SDL_CreateTexture(target_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height),
              "make a texture"));
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(texture.get(), blend);
    return texture;
}

void TexturePainter::setColour(Colour colour) {
    SDL_SetRenderDrawColor(target_, colour.red, colour.green, colour.blue, colour.alpha);
}

}  // namespace bullwark::platform
