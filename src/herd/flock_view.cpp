#include "bullwark/herd/flock_view.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/reactions.hpp"

namespace bullwark::herd {
namespace {

/// From -1 to 1. A pushed egg rocks as it goes; one at rest shivers in fits, which grow as it nears hatching.
float tiltOf(const Egg& egg, const Moment& now) {
    if (egg.body.at != egg.body.before) return 0.8F * wave(walkedBy(egg.body, now), 70);
    constexpr std::array kFitEvery{2.2F, 1.1F, 0.5F};
    constexpr std::array kStrength{0.45F, 0.8F, 1.0F};
    const auto stage = static_cast<std::size_t>(crackStage(egg.stepsLeft));
    const float intoFit = std::fmod(now.secondsSince(egg.body.bornTick), kFitEvery.at(stage));
    return kStrength.at(stage) * wave(intoFit, 0.25F) * ramp(intoFit, 0.75F, 0.25F);
}

Standing show(const Atlas& atlas, const Egg& egg, const Moment& now) {
    const Clip& wobble = wobbleOf(atlas, egg);
    const float grown = overshoot(ramp(now.secondsSince(egg.body.bornTick), 0, 0.3F));
    return standing(wobble.atShare((tiltOf(egg, now) + 1) / 2), now.placeOf(egg.body),
                    squashOf(egg.body, now, 0.2F) * grown);
}

Standing show(const Atlas& atlas, const Larva& larva, const Moment& now) {
    const Clip& hatch = atlas.clip("larva/{}/hatch", larva.look);
    const float age = now.secondsSince(larva.body.bornTick);
    const Frame& frame =
        age < hatch.seconds
            ? hatch.onceAt(age)
            : atlas.clip("larva/{}/{}", larva.look, isScared(larva, now.tick) ? "scared" : "crawl")
                  .afterWalking(walkedBy(larva.body, now));
    return standing(frame, now.placeOf(larva.body), squashOf(larva.body, now, 0.25F));
}

}  // namespace

Standing standing(const Frame& frame, Vec2 at, Vec2 scale) {
    return {
        .sprite = {&frame, at, scale}, .depth = at.y, .revealsAbove = kCreatureReveals, .mustBeSeen = true};
}

float walkedBy(const Body& body, const Moment& now) {
    return body.walked - (1 - now.blend) * distance(body.before, body.at);
}

Vec2 squashOf(const Body& body, const Moment& now, float amount) {
    return squash(amount * recoil(now.secondsSince(body.struckTick), 0.4F));
}

std::string_view nameOf(Facing facing) {
    constexpr std::array<std::string_view, 8> kNames{"e", "se", "s", "sw", "w", "nw", "n", "ne"};
    return kNames.at(std::to_underlying(facing));
}

const Clip& wobbleOf(const Atlas& atlas, const Egg& egg) {
    const int stage = crackStage(egg.stepsLeft);
    return egg.shell == Shell::Plain
               ? atlas.clip("egg/{}/wobble/{}", egg.look, stage)
               : atlas.clip("egg/{}/wobble/{}", kShellNames.at(std::to_underlying(egg.shell)), stage);
}

void drawHatchRings(Canvas& canvas, const Pasture& pasture, const Moment& now) {
    const Clip& ring = canvas.atlas().clip("marker/hatch");
    for (const Egg& egg : pasture.eggs) {
        const float left = static_cast<float>(egg.stepsLeft) / static_cast<float>(pasture.tuning.hatchSteps);
        canvas.add(Sprite{.frame = &ring.atShare(1 - left),
                          .at = now.placeOf(egg.body),
                          .opacity = ramp(now.secondsSince(egg.body.bornTick), 0.1F, 0.4F)});
    }
}

void standFlock(Canvas& canvas, const Pasture& pasture, const Moment& now) {
    for (const Egg& egg : pasture.eggs) canvas.stand(show(canvas.atlas(), egg, now));
    for (const Larva& larva : pasture.larvae) canvas.stand(show(canvas.atlas(), larva, now));
}

}  // namespace bullwark::herd
