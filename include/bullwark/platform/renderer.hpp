#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "bullwark/draw/canvas.hpp"
#include "bullwark/draw/viewport.hpp"
#include "bullwark/platform/sprite_cache.hpp"
#include "bullwark/platform/text_cache.hpp"

namespace bullwark::platform {

/// Turns a draw list into pictures and places in pixels, the same way for a GPU as for software.
class Renderer {
public:
    Renderer(Painter& painter, const std::filesystem::path& assets);

    Canvas& canvas() { return canvas_; }
    /// Has the painter paint what is on the canvas.
    void render(const Viewport& viewport);
    /// Decodes sheets in the background. See `Atlas::sheetsNamed`.
    void expect(std::span<const std::string_view> sheets);
    /// Frees memory for another mode or level, before its first frame.
    void makeRoom() { sprites_.makeRoom(); }
    void forgetPictures();

    Bitmap cursor() { return sprites_.bitmapOf(atlas_.still("cursor"), 1); }

private:
    void draw(const Sprite& sprite);
    void draw(const Text& text);
    void draw(const Fill& fill);
    void draw(const Line& line);
    void draw(const Ring& ring);
    void draw(const Shade& shade);
    void place(const Picture& picture, Vec2 anchor, const Sprite& manner);
    PixelRect toPixels(const Rect& area) const;

    Painter& painter_;
    Atlas atlas_;
    SpriteCache sprites_;
    TextCache text_;
    Canvas canvas_;
    Viewport viewport_{{1, 1}, {1, 1}};
};

}  // namespace bullwark::platform
