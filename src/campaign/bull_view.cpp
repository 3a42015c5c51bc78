#include <string_view>

#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/view.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/flock_view.hpp"
#include "bullwark/herd/player.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kGallopAbove = 200;

const Frame& frameOf(const Atlas& atlas, const World& world, const Bull& bull, const Moment& now) {
    const auto clip = [&](std::string_view pose) {
        return &atlas.clip("bull/{}/{}", pose, herd::nameOf(herd::facingOf(bull.heading)));
    };
    if (bull.move != Move::Walk)
        return clip(bull.move == Move::Dash ? "charge" : "windup")->loopedAt(now.seconds());

    const float sinceBellow = now.secondsSince(bull.bellowTick);
    if (sinceBellow < clip("bellow")->seconds * (bull.walks ? 0.6F : 1))
        return clip("bellow")->onceAt(sinceBellow);
    if (!bull.walks) return clip("idle")->loopedAt(now.seconds());
    const float walked = herd::walkedBy(bull.body, now);
    if (length(bull.body.velocity) > kGallopAbove) return clip("gallop")->afterWalking(walked);
    return clip(world.stepsSince(bull.pushedTick) < 12 ? "push" : "walk")->afterWalking(walked);
}

}  // namespace

void standBulls(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    int player = 0;
    for (const Bull& bull : world.bulls) {
        const Vec2 at = now.placeOf(bull.body);
        if (bull.target) canvas.add(atlas.clip("marker/target").loopedAt(now.seconds()), *bull.target);
        if (bull.move == Move::WindUp) {
            const Vec2 end = at + bull.heading * dashLength(world, bull);
            for (int along = 50; along < rounded(distance(at, end)) - 20; along += 26)
                canvas.add(atlas.still("marker/aim"), at + bull.heading * static_cast<float>(along));
            canvas.add(atlas.still("marker/aim_end"), end);
        }
        Standing standing = herd::standing(frameOf(atlas, world, bull, now), at);
        standing.sprite.dye = player++;
        canvas.stand(standing);
    }
}

void drawOverBulls(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    for (std::size_t player = 0; player < world.bulls.size(); ++player) {
        const Bull& bull = world.bulls[player];
        const Vec2 head = now.placeOf(bull.body) - Vec2{0, 112};
        if (world.has(Perk::Lantern)) {
            canvas.add(atlas.clip("fx/firefly").loopedAt(now.seconds()),
                       head + Vec2{60 * wave(now.seconds(), 2), 40 + 24 * wave(now.seconds() + 0.5F, 2)});
        }
        if (world.bulls.size() == 1) continue;
        canvas.add(atlas.still("marker/player/{}", player), head);
        const float recovered = now.secondsSince(bull.bellowTick) / secondsIn(kBellowRecoverySteps);
        if (recovered < 1)
            canvas.add(Sprite{
                .frame = &atlas.still("hud/meter/bellow"), .at = head - Vec2{35, 50}, .filled = recovered});
    }
}

}  // namespace bullwark::campaign
