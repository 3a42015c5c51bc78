#include "bullwark/physics/free_spot.hpp"

#include <algorithm>
#include <cmath>

// Pushing a body out of each blocker in turn never settles when it is caught squarely between two. But the
// answer can only be one of a few points: straight out of one blocker, or where two rims or a rim and a wall
// cross. So those are all tried.
namespace bullwark::physics {
namespace {

class Search {
public:
    Search(Circle body, std::span<const Circle> blockers, const Rect& bounds)
        : body_(body), blockers_(blockers), bounds_(bounds) {}

    const std::optional<FreeSpot>& best() const { return best_; }

    void tryPoint(Vec2 at, bool wedged) {
        if (!bounds_.contains(at)) return;
        if (best_ && distance(body_.centre, at) >= distance(body_.centre, best_->at)) return;
        const auto isInTheWay = [&](Circle blocker) { return overlaps({at, body_.radius}, blocker, -kSlop); };
        if (std::ranges::none_of(blockers_, isInTheWay)) best_ = FreeSpot{at, wedged};
    }

    void tryStraightOut(Circle blocker) {
        tryPoint(blocker.centre + direction(body_.centre - blocker.centre) * reachOf(blocker), false);
    }

    void tryAlongWalls(Circle blocker) {
        for (const float x : {bounds_.left, bounds_.right}) tryChord(blocker, {x, blocker.centre.y}, {0, 1});
        for (const float y : {bounds_.top, bounds_.bottom}) tryChord(blocker, {blocker.centre.x, y}, {1, 0});
    }

    void tryBetween(Circle a, Circle b) {
        const float apart = distance(a.centre, b.centre);
        if (apart < kSlop) return;
        const Vec2 axis = (b.centre - a.centre) / apart;
        const float toChord =
            (apart * apart + reachOf(a) * reachOf(a) - reachOf(b) * reachOf(b)) / (2 * apart);
        tryChord(a, a.centre + axis * toChord, perpendicular(axis));
    }

private:
    float reachOf(Circle blocker) const { return blocker.radius + body_.radius; }

    /// Tries both ends of the chord of the blocker's reach that has this middle and direction.
    void tryChord(Circle blocker, Vec2 middle, Vec2 along) {
        const Vec2 offset = middle - blocker.centre;
        const float halfSquared = reachOf(blocker) * reachOf(blocker) - dot(offset, offset);
        if (halfSquared < 0) return;
        const Vec2 half = along * std::sqrt(halfSquared);
        tryPoint(middle - half, true);
        tryPoint(middle + half, true);
    }

    Circle body_;
    std::span<const Circle> blockers_;
    Rect bounds_;
    std::optional<FreeSpot> best_;
};

}  // namespace

std::optional<FreeSpot> nearestFreeSpot(Circle body, std::span<const Circle> blockers, const Rect& bounds) {
    Search search(body, blockers, bounds);
    search.tryPoint(bounds.clamp(body.centre), false);
    if (search.best()) return search.best();

    for (const Circle& blocker : blockers) search.tryStraightOut(blocker);
    for (std::size_t i = 0; i < blockers.size(); ++i) {
        search.tryAlongWalls(blockers[i]);
        for (const Circle& other : blockers.subspan(i + 1)) search.tryBetween(blockers[i], other);
    }
    return search.best();
}

}  // namespace bullwark::physics
