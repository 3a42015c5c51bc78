#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include <SDL_ttf.h>

#include "bullwark/draw/draw_list.hpp"
#include "bullwark/platform/painter.hpp"

namespace bullwark::platform {

/// Sets lines of text at the window's own resolution, and keeps those that are in use.
class TextCache {
public:
    TextCache(Painter& painter, const std::filesystem::path& fontFolder);

    /// Anchored at the left end of the line, level with the middle of its capitals.
    const Picture& pictureOf(std::string_view words, const TextStyle& style, float scale);
    /// In world units, whatever the window's scale.
    float widthOf(std::string_view words, const TextStyle& style);

    /// Drops the lines that have gone unused for a while.
    void endFrame();
    void forgetPictures() { lines_.clear(); }

private:
    struct Library {
        Library();
        ~Library() { TTF_Quit(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    struct SetLine {
        float width = 0;
        Picture picture{};
        int idleFrames = 0;
    };

    SetLine& lineOf(std::string_view words, const TextStyle& style);
    TTF_Font* fontAt(Font font, int pixels);
    Picture render(const std::string& words, const TextStyle& style, float scale);

    Painter& painter_;
    Library library_;
    std::array<Owned<TTF_Font, TTF_CloseFont>, 2> fonts_;
    std::map<std::tuple<TextStyle, std::string>, SetLine, std::less<>> lines_;
};

}  // namespace bullwark::platform
