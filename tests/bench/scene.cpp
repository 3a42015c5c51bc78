#include "scene.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numbers>
#include <vector>

namespace bullwark::bench {

Scene::Scene(Urge wish, int count, Seed seed) : urge(wish) {
    Random random(seed);
    double area = 0;
    for (int i = 0; i < count; ++i) {
        const float radius = random.in({12, 40});
        const float turns = random.in({0, 1});
        circles.push_back({{}, radius});
        headings.push_back(Vec2{sineOfTurns(turns + 0.25F), sineOfTurns(turns)} * random.in({60, 180}));
        area += std::numbers::pi * radius * radius;
    }
    side = static_cast<float>(std::sqrt(area / (urge == Urge::Roam ? 0.3 : 0.6)));

    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    for (int i = 0; i < count; ++i) {
        const std::div_t place = std::div(i, columns);
        circles[static_cast<std::size_t>(i)].centre =
            Vec2{static_cast<float>(place.rem) + 0.5F, static_cast<float>(place.quot) + 0.5F} *
            (side / static_cast<float>(columns));
    }
    for (const Vec2 share : {Vec2{0.3F, 0.3F}, Vec2{0.7F, 0.3F}, Vec2{0.3F, 0.7F}, Vec2{0.7F, 0.7F}})
        posts.push_back(share * side);
}

double cpuMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double percentile(std::vector<double> values, double share) {
    if (values.empty()) return 0;
    const auto nth =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

}  // namespace bullwark::bench
