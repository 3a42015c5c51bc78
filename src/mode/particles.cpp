#include "bullwark/mode/particles.hpp"

#include <algorithm>
#include <cmath>

#include "bullwark/core/step_clock.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/theme.hpp"

namespace bullwark {

namespace {

float opacityOf(const Particle& particle, float seconds) {
    return particle.fadeSteps > 0 ? ramp(secondsIn(particle.life) - seconds, 0, secondsIn(particle.fadeSteps))
                                  : 1;
}

void drawClip(Canvas& canvas, const Particle& particle, float seconds) {
    const Clip& clip = canvas.atlas().clip("{}", particle.clip);
    const Frame& frame = clip.seconds > 0
                             ? clip.loopedAt(seconds + particle.phase)
                             : clip.atShare(particle.playedShare * seconds / secondsIn(particle.life));
    const Sprite sprite{&frame, particle.positionAt(seconds), uniform(particle.scale),
                        opacityOf(particle, seconds)};
    if (particle.layer == Layer::Standing) {
        canvas.stand({sprite, sprite.at.y});
    } else {
        canvas.add(sprite);
    }
}

void drawPoints(Canvas& canvas, const Particle& particle, float seconds) {
    canvas.add(Text{.words = canvas.format("{:+}", particle.points),
                    .style = theme::display(44, particle.points > 0 ? theme::kLime : theme::kRose),
                    .at = particle.positionAt(seconds),
                    .scale = overshoot(ramp(seconds, 0, 0.22F)),
                    .opacity = opacityOf(particle, seconds)});
}

}  // namespace

Vec2 Particle::positionAt(float seconds) const {
    const Vec2 straight = origin + velocity * seconds;
    switch (motion) {
        case Motion::Drift: break;
        case Motion::Sway: {
            constexpr float kPeriod = 1.1F;
            const float width = 22 * ramp(seconds, 0, 0.3F);
            return straight + Vec2{width * wave(seconds + phase * kPeriod, kPeriod), 0};
        }
        case Motion::Swirl: {
            const float angle = kTurn * (phase + 1.2F * seconds);
            const float radius = 58 * easeOut(ramp(seconds, 0, secondsIn(life)));
            return straight + Vec2{std::cos(angle), 0.6F * std::sin(angle)} * radius;
        }
        case Motion::Toss: {
            constexpr float kGravity = 1100;
            return straight + Vec2{0, kGravity * seconds * seconds / 2};
        }
    }
    return straight;
}

void Particles::toss(std::string_view clip, Vec2 from, int count, float speed) {
    for (int i = 0; i < count; ++i) {
        add({.clip = clip,
             .origin = from,
             .life = 28 + random.below(10),
             .motion = Motion::Toss,
             .velocity = random.pointIn({-0.6F, -1.1F, 0.6F, -0.55F}) * speed,
             .phase = random.in({0, 1}),
             .fadeSteps = 8});
    }
}

void Particles::raiseDust(Vec2 around, int count, float spread) {
    for (int i = 0; i < count; ++i) {
        const Vec2 outward = random.pointIn({-1, -0.2F, 1, 0.45F}) * spread;
        add({.clip = "fx/dust",
             .origin = around + outward,
             .life = 22 + random.below(10),
             .velocity = outward * 1.5F + Vec2{0, -14},
             .layer = Layer::Ground});
    }
}

void Particles::addPoints(int points, Vec2 at, const Rect& within) {
    const Vec2 origin = within.clamp(at);
    const auto covered = std::ranges::find_if(all, [&](const Particle& other) {
        return other.points * points > 0 && distance(other.positionAt(secondsIn(other.age)), origin) < 45;
    });
    if (covered != all.end()) {
        points += covered->points;
        all.erase(covered);
    }
    add({.origin = origin, .life = 54, .velocity = {0, -50}, .fadeSteps = 18, .points = points});
}

void Particles::step() {
    for (Particle& particle : all) ++particle.age;
    std::erase_if(all, [](const Particle& particle) { return particle.age >= particle.life; });
}

void draw(Canvas& canvas, const Particles& particles, Layer layer, const ViewOptions& options) {
    const auto secondsOf = [&](const Particle& particle) {
        return secondsIn(particle.age) + options.blend * kStepSeconds;
    };
    for (const Particle& particle : particles.all) {
        if (particle.layer == layer && particle.points == 0 && (options.shakeAndFlashes || !particle.isFlash))
            drawClip(canvas, particle, secondsOf(particle));
    }
    // Last, so that they can be read.
    for (const Particle& particle : particles.all) {
        if (particle.layer == layer && particle.points != 0)
            drawPoints(canvas, particle, secondsOf(particle));
    }
}

}  // namespace bullwark
