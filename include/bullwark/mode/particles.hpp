#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bullwark/core/random.hpp"
#include "bullwark/mode/mode.hpp"

namespace bullwark {

enum class Motion : std::uint8_t {
    Drift,  ///< In a straight line.
    Sway,   ///< Along its velocity, weaving from side to side.
    Swirl,  ///< In a widening spiral.
    Toss,   ///< Thrown, and pulled down.
};

enum class Layer : std::uint8_t { Ground, Standing, Air };

/// A thing that is only seen. Its place follows from its age, so it is exact between steps too.
struct Particle {
    std::string_view clip{};  ///< A timed clip loops, and any other is stretched over the particle's life.
    Vec2 origin{};
    int life = 30;  ///< In steps.
    Motion motion = Motion::Drift;
    Vec2 velocity{};
    float phase = 0;  ///< From 0 to 1. It sets apart particles that were born together.
    Layer layer = Layer::Air;
    int fadeSteps = 0;
    bool isFlash = false;  ///< Hidden when the player has turned flashes off.
    float scale = 1;
    float playedShare = 1;  ///< How much of a stretched clip is reached.
    int points = 0;         ///< Shown in place of a clip.
    int age = 0;

    Vec2 positionAt(float seconds) const;
};

/// They have a generator of their own, so that a change to an effect never changes a round.
struct Particles {
    Random random{};
    std::vector<Particle> all{};

    static Particles forSeed(Seed seed) { return {Random(~std::uint64_t{seed})}; }

    void add(const Particle& particle) { all.push_back(particle); }
    /// Throws some up and outward.
    void toss(std::string_view clip, Vec2 from, int count, float speed);
    void raiseDust(Vec2 around, int count, float spread);
    /// A figure that springs up and fades. It takes in one that it would cover, since neither could be read.
    void addPoints(int points, Vec2 at, const Rect& within = {40, 140, 1240, 700});
    void step();
};

void draw(Canvas& canvas, const Particles& particles, Layer layer, const ViewOptions& options);

}  // namespace bullwark
