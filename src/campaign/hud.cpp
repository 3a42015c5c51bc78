#include "bullwark/campaign/hud.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/view.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/hud.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::campaign {

namespace {

constexpr Rect kMarkerFrame{70, 130, 1210, 640};

/// Draws nothing for a place that is in sight.
void pointTo(Canvas& canvas, Vec2 place, const Frame& badge, float scale) {
    if (kScreen.contains(place)) return;
    const Vec2 at = kMarkerFrame.clamp(place);
    const Vec2 way = direction(place - at);
    canvas.add(canvas.resized(badge, uniform(scale)), at);
    canvas.add(canvas.atlas()
                   .clip("marker/edge")
                   .nth(static_cast<int>(std::lround(std::atan2(way.y, way.x) / kTurn * 16)) + 16),
               at + way * 44);
}

void drawEdgeMarkers(Canvas& canvas, const World& world, const Moment& now, FieldView view) {
    const Atlas& atlas = canvas.atlas();
    for (const Bull& bull : world.bulls) {
        if (bull.cradled != kNobody)
            pointTo(canvas, view.toScreen(nearestHaven(*world.level, bull.body.at)),
                    atlas.still("icon/saved"), 1.4F);
    }
    for (const Egg& egg : world.eggs)
        pointTo(canvas, view.toScreen(now.placeOf(egg.body)), atlas.still("hud/egg"), 1);
    for (const Foe& foe : world.foes) {
        if (isBoss(foe.kind) || foe.act == Act::Stunned || foe.act == Act::Gone) continue;
        const bool isUrgent = foe.held || foe.act != Act::Roaming;
        pointTo(canvas, view.toScreen(now.placeOf(foe.body)),
                atlas.still("marker/{}", kFoeNames.at(std::to_underlying(foe.kind))),
                isUrgent ? 0.85F : 0.5F);
    }
}

void drawBoss(Canvas& canvas, const World& world, const Foe& boss) {
    constexpr Vec2 kAt{1060, 676};
    fadeOverCreatures(canvas, world, "hud/boss", kAt);
    canvas.add(canvas.atlas().still("hud/boss"), kAt);
    const auto name = static_cast<std::size_t>(boss.kind) - static_cast<std::size_t>(FoeKind::ToadKing);
    canvas.add(Text{words::kBosses.at(name), theme::display(22), kAt - Vec2{162, 0}, Align::Left});
    const float spacing = 140 / static_cast<float>(std::max(world.level->bossHealth - 1, 4));
    for (int i = 0; i < world.level->bossHealth; ++i) {
        canvas.add(canvas.atlas().still("hud/heart{}", i < boss.health ? "" : "_broken"),
                   kAt + Vec2{6 + spacing * static_cast<float>(i), 0});
    }
    canvas.setLayer();
}

}  // namespace

void fadeOverCreatures(Canvas& canvas, const World& world, std::string_view plank, Vec2 at) {
    const Rect box = canvas.atlas().still("{}", plank).box.moved(at);
    const FieldView view = world.viewFrom(world.camera);
    float gap = kFar;
    forEachCreature(world, [&](const Body& body) {
        const Vec2 seen = view.toScreen(body.at - Vec2{0, 20});
        gap = std::min(gap, distance(seen, box.clamp(seen)));
    });
    canvas.setLayer({}, std::lerp(0.4F, 1.0F, ramp(gap, 0, 30)));
}

void drawHud(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    drawEdgeMarkers(canvas, world, now, viewOf(world, options));
    fadeOverCreatures(canvas, world, "hud/saved");
    herd::drawSaved(canvas, world, now);
    canvas.setLayer();
    if (const Foe* boss = nearest(world.foes, {}, [](const Foe& foe) { return isBoss(foe.kind); }))
        drawBoss(canvas, world, *boss);
}

void drawMeters(Canvas& canvas, const World& world, float rewindShare) {
    constexpr Vec2 kAt{146, 678};
    const Atlas& atlas = canvas.atlas();
    const float recovered =
        ramp(static_cast<float>(world.stepsSince(world.bulls.front().bellowTick)), 0, kBellowRecoverySteps);
    fadeOverCreatures(canvas, world, "hud/moves", kAt);
    canvas.add(atlas.still("hud/moves"), kAt);
    canvas.add(Sprite{.frame = &atlas.still("hud/meter/bellow"),
                      .at = kAt - Vec2{72, 0},
                      .opacity = recovered < 1 ? 0.6F : 1,
                      .filled = recovered});
    canvas.add(
        Sprite{.frame = &atlas.still("hud/meter/rewind"), .at = kAt + Vec2{44, 0}, .filled = rewindShare});
    canvas.setLayer();
}

void drawPlank(Canvas& canvas, const World& world, std::string_view left, std::string_view right) {
    constexpr Vec2 kAt{640, 40};
    fadeOverCreatures(canvas, world, "hud/plank", kAt);
    canvas.add(canvas.atlas().still("hud/plank"), kAt);
    canvas.add(Text{left, theme::display(24), kAt - Vec2{90, 0}, Align::Left});
    canvas.add(Text{.words = right,
                    .style = theme::display(26, theme::kGold),
                    .at = kAt + Vec2{90, 0},
                    .align = Align::Right,
                    .maxWidth = 84});
    canvas.setLayer();
}

}  // namespace bullwark::campaign
