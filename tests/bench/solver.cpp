#include <algorithm>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "bullwark/physics/circle_grid.hpp"
#include "scene.hpp"

namespace bullwark::bench {

namespace {

constexpr int kSettlingSteps = 150;
constexpr int kTimedSteps = 150;
constexpr int kStepsBetweenOverlaps = 10;

/// As percentages of the smaller radius, over touching pairs.
void addOverlaps(std::span<const Circle> circles, std::vector<double>& percents) {
    physics::CircleGrid grid;
    grid.sort(circles);
    for (const auto [first, second] : grid.findPairs(/*thinHeaps=*/false)) {
        const Circle a = circles[grid.order()[first]];
        const Circle b = circles[grid.order()[second]];
        percents.push_back(100 * (a.radius + b.radius - distance(a.centre, b.centre)) /
                           std::min(a.radius, b.radius));
    }
}

nlohmann::ordered_json measure(Engine& engine, const Scene& scene) {
    std::vector<Circle> circles = scene.circles;
    std::vector<Vec2> lastMoves(circles.size());
    std::vector<double> times;
    std::vector<double> overlaps;
    double jitter = 0;
    for (int step = 1; step <= kSettlingSteps + kTimedSteps; ++step) {
        const double started = cpuMilliseconds();
        engine.step();
        const bool counts = step > kSettlingSteps;
        if (counts) times.push_back(cpuMilliseconds() - started);

        for (std::size_t i = 0; i < circles.size(); ++i) {
            const Vec2 move = engine.placeOf(i) - std::exchange(circles[i].centre, engine.placeOf(i));
            if (counts) jitter += distance(move, lastMoves[i]);
            lastMoves[i] = move;
        }
        if (counts && step % kStepsBetweenOverlaps == 0) addOverlaps(circles, overlaps);
    }
    const auto touching = static_cast<double>(std::max<std::size_t>(overlaps.size(), 1));
    return {{"ms", percentile(times, 0.5)},
            {"overlap_mean", std::accumulate(overlaps.begin(), overlaps.end(), 0.0) / touching},
            {"overlap_p99", percentile(overlaps, 0.99)},
            {"jitter", jitter / kTimedSteps / static_cast<double>(circles.size())}};
}

}  // namespace

void benchSolver(Seed seed, std::span<const int> counts, std::span<const std::string> engines) {
    const std::map<std::string, std::unique_ptr<Engine> (*)(const Scene&)> makers{
        {"bullwark", bullwarkEngine}, {"box2d", box2dEngine}, {"chipmunk", chipmunkEngine}};
    for (const int count : counts) {
        for (const Urge urge : {Urge::Roam, Urge::Crush}) {
            const Scene scene(urge, count, seed);
            for (const std::string& engine : engines) {
                nlohmann::ordered_json line{
                    {"engine", engine}, {"scene", urge == Urge::Roam ? "roam" : "crush"}, {"count", count}};
                line.update(measure(*makers.at(engine)(scene), scene));
                std::cout << line << '\n' << std::flush;
            }
        }
    }
}

}  // namespace bullwark::bench
