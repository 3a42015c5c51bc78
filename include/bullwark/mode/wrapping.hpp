#pragma once

#include <string_view>

#include "bullwark/draw/canvas.hpp"

namespace bullwark {

/// Draws `text` broken into lines of at most its `maxWidth`, and returns the y below the last.
float drawWrapped(Canvas& canvas, Text text);

/// The height that `drawWrapped` would fill.
float measureWrappedHeight(Canvas& canvas, Text text);

/// The words, or as many of their letters as fit `width` with an ellipsis. It lives until the canvas is
/// cleared.
std::string_view shortened(Canvas& canvas, std::string_view words, const TextStyle& style, float width);

}  // namespace bullwark
