#include <algorithm>
#include <array>
#include <cstdint>

#include "bullwark/campaign/ground.hpp"
#include "bullwark/campaign/view.hpp"
#include "bullwark/draw/easing.hpp"

namespace bullwark::campaign {

namespace {

constexpr Colour kMoonlitNight{9, 11, 52, 224};
constexpr Colour kCaveNight{4, 12, 16, 232};

/// How dark each cell of the screen still is, from 1 down to 0.
class Darkness {
public:
    explicit Darkness(FieldView view) : view_(view) { shares_.fill(1); }

    void clear(const Pool& pool) {
        const Circle reach = pool.reach();
        const Vec2 low = view_.toScreen(reach.centre - uniform(reach.radius)) / kCell;
        const Vec2 high = view_.toScreen(reach.centre + uniform(reach.radius)) / kCell;
        for (int row = within(low.y, Shade::kRows); row < within(high.y + 1, Shade::kRows); ++row) {
            for (int column = within(low.x, Shade::kColumns); column < within(high.x + 1, Shade::kColumns);
                 ++column) {
                const Vec2 middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
                const int cell = row * Shade::kColumns + column;
                shares_[static_cast<std::size_t>(cell)] *=
                    1 - std::min(pool.strengthAt(view_.toField(middle * kCell)), 1.0F);
            }
        }
    }
    /// Its middle third is cleared wholly.
    void clear(Vec2 at, float radius) {
        clear({.box = Rect::around(at, uniform(2 * radius)), .strength = 1.3F});
    }

    void draw(Canvas& canvas, Colour night) const {
        std::ranges::transform(shares_, canvas.addShade().begin(), [&](float share) {
            return pixelOf(night * Colour{.alpha = static_cast<std::uint8_t>(255 * share)});
        });
    }

private:
    static constexpr float kCell = kScreen.width() / Shade::kColumns;

    static int within(float cell, int count) {
        return static_cast<int>(std::clamp(cell, 0.0F, static_cast<float>(count)));
    }

    FieldView view_;
    std::array<float, Shade::Pixels{}.size()> shares_{};
};

Vec2 placeOf(const Firefly& firefly, const Moment& now) {
    const float seconds = now.secondsSince(firefly.tick);
    return placeOf(firefly, seconds * kStepsPerSecond) +
           Vec2{14 * wave(seconds, 2.3F), 8 * wave(seconds, 1.7F)};
}

}  // namespace

void drawDarkness(Canvas& canvas, const World& world, const Moment& now, FieldView view) {
    const Level& level = *world.level;
    Darkness darkness(view);
    for (const Pool& pool : level.art->behind().lighting().pools) {
        if (!pool.isShadow) darkness.clear(pool);
    }
    for (const Bull& bull : world.bulls) darkness.clear(now.placeOf(bull.body) - Vec2{0, 40}, 300);
    for (const Vec2 haven : level.havens) darkness.clear(haven - Vec2{0, 60}, 300);
    for (const Firefly& firefly : world.fireflies) darkness.clear(placeOf(firefly, now), 2 * kFireflyRadius);
    for (const Larva& larva : world.larvae) darkness.clear(now.placeOf(larva.body) - Vec2{0, 30}, 90);
    for (const Egg& egg : world.eggs) darkness.clear(now.placeOf(egg.body) - Vec2{0, 40}, 90);
    for (const Foe& foe : world.foes) {
        // No tell goes unseen.
        if (foe.act != Act::Roaming) darkness.clear(now.placeOf(foe.body) - Vec2{0, 30}, 140);
    }
    for (const Prop& prop : world.props) {
        if (prop.kind == PropKind::Brazier)
            darkness.clear(prop.body.at, 280 + 8 * wave(now.seconds(), 0.37F));
    }
    darkness.draw(canvas, level.region == Region::Hollow ? kCaveNight : kMoonlitNight);
}

void drawFireflies(Canvas& canvas, const World& world, const Moment& now) {
    for (const Firefly& firefly : world.fireflies) {
        canvas.add(canvas.atlas().clip("fx/firefly").loopedAt(now.seconds()),
                   placeOf(firefly, now) - Vec2{0, 30});
    }
}

}  // namespace bullwark::campaign
