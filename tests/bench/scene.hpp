#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "bullwark/core/random.hpp"

namespace bullwark::bench {

enum class Urge : std::uint8_t { Roam, Crush };

/// Circles at rest on a lattice in a walled square, each of which wants to go somewhere.
struct Scene {
    static constexpr float kFixedRadius = 48;
    static constexpr float kEagerness = 6;  ///< Acceleration for each unit of speed that is lacking.

    Scene(Urge wish, int count, Seed seed);

    Vec2 accelerationOf(std::size_t index, Vec2 at, Vec2 velocity) const {
        const Vec2 wanted = urge == Urge::Roam ? headings[index] : direction(Vec2{side, side} / 2 - at) * 120;
        return (wanted - velocity) * kEagerness;
    }

    Urge urge;
    float side = 0;
    std::vector<Circle> circles;
    std::vector<Vec2> headings;
    std::vector<Vec2> posts;
};

/// A physics engine that has been given a scene.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Applies each circle's acceleration, and advances by a sixtieth of a second.
    virtual void step() = 0;
    virtual Vec2 placeOf(std::size_t index) const = 0;
};

std::unique_ptr<Engine> bullwarkEngine(const Scene& scene);
std::unique_ptr<Engine> box2dEngine(const Scene& scene);
std::unique_ptr<Engine> chipmunkEngine(const Scene& scene);

/// Each prints lines of JSON.
void benchSolver(Seed seed, std::span<const int> counts, std::span<const std::string> engines);
void benchModes(Seed seed);

/// This process's CPU time.
double cpuMilliseconds();
double percentile(std::vector<double> values, double share);

}  // namespace bullwark::bench
