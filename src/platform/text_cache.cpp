#include "bullwark/platform/text_cache.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bullwark/core/files.hpp"
#include "bullwark/mode/theme.hpp"

namespace bullwark::platform {
namespace {

constexpr int kKeptFrames = 120;
constexpr int kMeasuringSize = 100;  // Large, so that rounding to whole pixels does not show in a width.

TTF_Font* openFont(const std::filesystem::path& path) {
    const std::string name = toUtf8(path);
    return check(TTF_OpenFont(name.c_str(), kMeasuringSize), "read " + name);
}

Surface renderLine(TTF_Font* font, const std::string& words, Colour colour, int outline) {
    TTF_SetFontOutline(font, outline);
    Surface line(
        TTF_RenderUTF8_Blended(font, words.c_str(), {colour.red, colour.green, colour.blue, colour.alpha}));
    TTF_SetFontOutline(font, 0);
    return line ? std::move(line) : newSurface(1, 1);  // A line of characters with no width gives nothing.
}

void stamp(const Surface& source, const Surface& target, int x, int y) {
    SDL_Rect place{x, y, 0, 0};
    SDL_BlitSurface(source.get(), nullptr, target.get(), &place);
}

}  // namespace

TextCache::Library::Library() {
    if (TTF_Init() != 0) fail("start the text library");
}

TextCache::TextCache(Painter& painter, const std::filesystem::path& fontFolder) : painter_(painter) {
    fonts_[std::to_underlying(Font::Display)].reset(openFont(fontFolder / "display.font"));
    fonts_[std::to_underlying(Font::Body)].reset(openFont(fontFolder / "body.font"));
}

const Picture& TextCache::pictureOf(std::string_view words, const TextStyle& style, float scale) {
    SetLine& line = lineOf(words, style);
    if (line.picture.area.isEmpty()) line.picture = render(std::string(words), style, scale);
    return line.picture;
}

float TextCache::widthOf(std::string_view words, const TextStyle& style) {
    SetLine& line = lineOf(words, style);
    if (line.width == 0) {
        int width = 0;
        TTF_SizeUTF8(fontAt(style.font, kMeasuringSize), std::string(words).c_str(), &width, nullptr);
        line.width = static_cast<float>(width * style.size) / kMeasuringSize;
    }
    return line.width;
}

void TextCache::endFrame() {
    for (auto& [key, line] : lines_) ++line.idleFrames;
    std::erase_if(lines_, [](const auto& entry) { return entry.second.idleFrames > kKeptFrames; });
}

TextCache::SetLine& TextCache::lineOf(std::string_view words, const TextStyle& style) {
    auto found = lines_.find(std::tuple{style, words});
    if (found == lines_.end()) found = lines_.emplace(std::tuple{style, std::string(words)}, SetLine{}).first;
    found->second.idleFrames = 0;
    return found->second;
}

TTF_Font* TextCache::fontAt(Font font, int pixels) {
    TTF_Font* face = fonts_.at(std::to_underlying(font)).get();
    TTF_SetFontSize(face, std::max(pixels, 1));
    TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
    return face;
}

Picture TextCache::render(const std::string& words, const TextStyle& style, float scale) {
    const float pixels = static_cast<float>(style.size) * scale;
    TTF_Font* font = fontAt(style.font, rounded(pixels));
    int capHeight = 0;
    TTF_GlyphMetrics(font, 'H', nullptr, nullptr, nullptr, &capHeight, nullptr);
    const int middle = TTF_FontAscent(font) - capHeight / 2;

    const int outline = std::max(1, rounded(pixels / 12));
    const int drop = rounded(pixels / 16);
    const Surface ink = renderLine(font, words, theme::kInk, outline);
    Bitmap bitmap{.area = {-outline, -outline - middle, ink->w, ink->h + drop}};
    // Transparent ink rather than transparent black: blending onto it keeps the edge's colour.
    bitmap.pixels.assign(
        static_cast<std::size_t>(bitmap.area.width) * static_cast<std::size_t>(bitmap.area.height),
        pixelOf(theme::kInk) & 0xffffffU);
    const Surface line = viewOf(bitmap);
    stamp(ink, line, 0, drop);
    stamp(ink, line, 0, 0);
    stamp(renderLine(font, words, style.colour, 0), line, outline, outline);
    return painter_.prepare(bitmap, /*additive=*/false);
}

}  // namespace bullwark::platform
