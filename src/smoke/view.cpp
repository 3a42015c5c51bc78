#include "bullwark/smoke/view.hpp"

#include <array>
#include <cmath>

#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/scenery.hpp"
#include "bullwark/smoke/enemies.hpp"
#include "bullwark/smoke/player.hpp"

namespace bullwark::smoke {
namespace {

constexpr float kLayerWidth = 1600;
constexpr std::array kLayerSpeeds{0.2F, 0.4F, 1.0F, 1.5F};

void drawLayer(Canvas& canvas, const Clip& pieces, std::size_t layer, float seconds, float opacity = 1) {
    const float scrolled =
        std::fmod(seconds * kScrollSpeed * kLayerSpeeds.at(layer) * kView.scale, kLayerWidth);
    for (const float x : {-scrolled, kLayerWidth - scrolled}) {
        for (const Frame& piece : pieces.frames)
            canvas.add(Sprite{.frame = &piece, .at = kView.offset + Vec2{x, 0}, .opacity = opacity});
    }
}

void drawSky(Canvas& canvas, const World& world, float seconds) {
    const float arrived = world.stageIndex == 0 ? 1 : ramp(secondsIn(world.stageSteps), 0, 1);
    if (arrived < 1)
        drawLayer(canvas, canvas.atlas().clip("smoke/layer/0/{}", world.stageIndex - 1), 0, seconds);
    drawLayer(canvas, canvas.atlas().clip("smoke/layer/0/{}", world.stageIndex), 0, seconds, arrived);
}

template <class Thing>
Vec2 placeOf(const Thing& thing, const Moment& now) {
    return kView.toScreen(now.placeOf(thing));
}

void drawEnemy(Canvas& canvas, const Enemy& enemy, const Moment& now) {
    const int look = enemy.kind == Kind::Boss && isFurious(enemy) ? 1 : enemy.look;
    const Vec2 jolt{9 * ramp(now.secondsSince(enemy.hitTick), 0.12F, 0),
                    4 * wave(now.secondsSince(now.tick - enemy.age), 1.7F)};
    const Clip& clip = canvas.atlas().clip("smoke/{}/{}", speciesOf(enemy.kind).name, look);
    canvas.add(clip.loopedAt(now.secondsSince(now.tick - enemy.age)), placeOf(enemy, now) + jolt);
}

void drawPlayer(Canvas& canvas, const Player& player, const Moment& now, bool flashes) {
    const Atlas& atlas = canvas.atlas();
    const float fired = now.secondsSince(player.firedTick) / 0.1F;
    const Vec2 at = placeOf(player, now) - Vec2{5 * ramp(fired, 1, 0), 3 * wave(now.seconds(), 2.1F)};
    canvas.add(
        atlas.clip("smoke/player/{}", player.powerSteps > 0 ? "powered" : "plain").loopedAt(now.seconds()),
        at);
    if (!flashes) return;
    if (fired < 1)
        canvas.add(atlas.clip("smoke/muzzle").atShare(fired), at + (kSnout + Vec2{10, 0}) * kView.scale);
    const float rammed = now.secondsSince(player.rammedTick) / 0.4F;
    if (rammed < 1) canvas.add(atlas.clip("smoke/shield").atShare(rammed), at);
}

}  // namespace

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Atlas& atlas = canvas.atlas();
    const Moment now{world.tick, options.blend};
    const float seconds = now.seconds();

    drawSky(canvas, world, seconds);
    if (options.shakeAndFlashes)
        canvas.setLayer({shakeAfter(now.secondsSince(world.player.rammedTick)).x, 0});
    for (const std::size_t layer : {1U, 2U})
        drawLayer(canvas, atlas.clip("smoke/layer/{}", layer), layer, seconds);
    draw(canvas, world.particles, Layer::Ground, options);

    for (const Enemy& enemy : world.enemies) drawEnemy(canvas, enemy, now);
    for (const Shot& shot : world.shots) {
        canvas.add(Sprite{.frame = &atlas.clip("smoke/shot").loopedAt(seconds),
                          .at = placeOf(shot, now),
                          .opacity = ramp(shot.at.x, kShotRange + 1, kShotRange - 25)});
    }
    drawPlayer(canvas, world.player, now, options.shakeAndFlashes);
    for (const Gear& gear : world.gears) {
        canvas.add(Sprite{&atlas.clip("smoke/gear/{}", gear.look).loopedAt(seconds + gear.floor),
                          placeOf(gear, now), uniform(gear.scale)});
    }
    draw(canvas, world.particles, Layer::Air, options);
    drawLayer(canvas, atlas.clip("smoke/layer/3"), 3, seconds);

    canvas.setLayer();
    // It frames the field, so it stays when the figures on it fade.
    canvas.add(atlas.still("smoke/hud"), {});
}

}  // namespace bullwark::smoke
