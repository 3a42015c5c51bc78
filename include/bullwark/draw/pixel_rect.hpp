#pragma once

#include <algorithm>
#include <cmath>

namespace bullwark {

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;

    bool isEmpty() const { return width <= 0 || height <= 0; }
    PixelRect intersection(PixelRect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(x + width, other.x + other.width) - left,
                std::min(y + height, other.y + other.height) - top};
    }
};

inline int rounded(float pixels) {
    return static_cast<int>(std::lround(pixels));
}

}  // namespace bullwark
