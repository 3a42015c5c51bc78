#include "bullwark/swarm/beach.hpp"

#include <cmath>

namespace bullwark::swarm {

namespace {

using campaign::PropKind;

constexpr float kGapWidth = 250;
constexpr float kRidgeRadius = 30;

void addRidge(Beach& beach, Random& random, float x, int gaps) {
    campaign::Level& level = beach.level;
    const float pitch = level.walkable.height() / static_cast<float>(gaps);
    const int pitlessGap = random.below(gaps);
    Vec2 from{x - 90, level.walkable.top - 10};
    const auto ridgeTo = [&](Vec2 to) {
        // A bow sheds the crowd to both sides.
        const Vec2 bend = lerp(from, to, 0.5F) - Vec2{random.in({20, 60}), 0};
        const bool isInner = from.y > level.walkable.top && to.y < level.walkable.bottom;
        level.walls.push_back({from, isInner ? bend : to, kRidgeRadius});
        if (isInner) level.walls.push_back({bend, to, kRidgeRadius});
    };
    for (int gap = 0; gap < gaps; ++gap) {
        const Vec2 middle{
            x + random.in({-20, 20}),
            level.walkable.top + pitch * (static_cast<float>(gap) + 0.5F) + random.in({-40, 40})};
        ridgeTo(middle - Vec2{0, kGapWidth / 2});
        from = middle + Vec2{0, kGapWidth / 2};
        if (gap == pitlessGap) {
            level.lairs.push_back({middle + Vec2{150, 0}, campaign::FoeKind::Toadskin, 18 * kStepsPerSecond,
                                   static_cast<int>(x / 100) * kStepsPerSecond});
            continue;
        }
        const Vec2 pit = middle + Vec2{random.in({170, 210}), random.in({-15, 15})};
        beach.pits.push_back(pit);
        // Each boulder lies on the side where it is in no other's way.
        level.props.push_back(
            {PropKind::Boulder, pit + Vec2{random.in({-10, 50}),
                                           (gap == 0 || (gap < pitlessGap && gap + 1 < gaps) ? 1.0F : -1.0F) *
                                               random.in({175, 190})}});
    }
    ridgeTo({x - 90, level.walkable.bottom + 10});
}

}  // namespace

Beach layOutBeach(Seed seed) {
    Random random(seed);
    Beach beach{{.region = campaign::Region::Beach,
                 .size = kBeachSize,
                 .walkable = {130, 130, 2530, 1400},
                 .viewScale = 0.5F,
                 .start = {1090, 720}}};
    campaign::Level& level = beach.level;
    addRidge(beach, random, 1300, 3);
    addRidge(beach, random, 1880, 3);
    for (const float y : {400.0F, 1080.0F}) {
        level.props.push_back({PropKind::Log, random.pointIn(Rect::around({1090, y}, {60, 160})), 0,
                               direction({1, random.in({-0.5F, 0.5F})})});
    }
    campaign::survey(level);

    for (std::size_t cell = 0; cell < kColumns * kRows; ++cell) {
        const Vec2 at = level.walkable.clamp(centreOf(cell));
        // Goals are shared by bands of the beach, so that few routes have to be searched.
        beach.ways.push_back(level.routes.wayTo(at, {kForestEdge + 100, 64 + 128 * std::floor(at.y / 128)}));
    }
    return beach;
}

}  // namespace bullwark::swarm
