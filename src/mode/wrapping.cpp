#include "bullwark/mode/wrapping.hpp"

#include <algorithm>
#include <string_view>

namespace bullwark {

float drawWrapped(Canvas& canvas, Text text) {
    for (std::string_view rest = text.words; !rest.empty() && text.at.y < kScreen.bottom;) {
        std::size_t end = std::min(rest.find(' '), rest.size());
        while (end < rest.size()) {
            const std::size_t further = std::min(rest.find(' ', end + 1), rest.size());
            if (canvas.widthOf(rest.substr(0, further), text.style) > text.maxWidth) break;
            end = further;
        }
        text.words = rest.substr(0, end);
        canvas.add(text);
        text.at.y += 1.3F * static_cast<float>(text.style.size);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return text.at.y;
}

float measureWrappedHeight(Canvas& canvas, Text text) {
    text.at = {};
    text.opacity = 0;  // The canvas drops invisible text.
    return drawWrapped(canvas, text);
}

std::string_view shortened(Canvas& canvas, std::string_view words, const TextStyle& style, float width) {
    const auto continuesALetter = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
    };
    std::string_view shown = words;
    for (std::size_t kept = words.size(); kept-- > 0 && canvas.widthOf(shown, style) > width;) {
        if (!continuesALetter(words[kept])) shown = canvas.format("{}...", words.substr(0, kept));
    }
    return shown;
}

}  // namespace bullwark
