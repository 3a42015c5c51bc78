#pragma once

#include <string>
#include <string_view>

#include "bullwark/draw/canvas.hpp"

namespace bullwark {

/// Text on a plaque that grows downward from a first line at `y`.
void drawNotice(Canvas& canvas, std::string_view text, float y, float opacity);

/// A message that is shown for a limited time, over any screen.
class Notice {
public:
    void show(std::string text, float seconds);
    void update(float elapsedSeconds) { remainingSeconds_ -= elapsedSeconds; }
    void hide() { remainingSeconds_ = 0; }
    void draw(Canvas& canvas, float y) const;

private:
    std::string text_;
    float remainingSeconds_ = 0;
};

}  // namespace bullwark
