#include "bullwark/mode/scenery.hpp"

#include "bullwark/core/random.hpp"
#include "bullwark/draw/easing.hpp"

namespace bullwark {

void drawMotes(Canvas& canvas, float seconds) {
    constexpr int kCount = 26;
    Random random;  // The same numbers in every frame: each mote keeps its home and its rhythm.
    for (int i = 0; i < kCount; ++i) {
        const Vec2 home = random.pointIn(i % 4 == 0 ? Rect{30, 640, 1250, 705} : Rect{30, 70, 1250, 290});
        const float time = seconds + random.in({0, 60});
        const Vec2 drift{34 * wave(time, random.in({9, 17})), 16 * wave(time, random.in({5, 9}))};
        canvas.add(canvas.atlas().clip("fx/mote/{}", i % 3 / 2).loopedAt(time), home + drift);
    }
}

void drawForeground(Canvas& canvas, std::string_view scene, float seconds) {
    for (int i = 0; const Clip* piece = canvas.atlas().find(canvas.format("{}/foreground/{}", scene, i));
         ++i) {
        canvas.add(piece->loopedAt(seconds), {});
    }
}

Vec2 shakeAfter(float secondsSinceBlow) {
    return Vec2{wave(secondsSinceBlow, 0.07F), wave(secondsSinceBlow, 0.11F)} *
           (4 * ramp(secondsSinceBlow, 0.3F, 0));
}

}  // namespace bullwark
