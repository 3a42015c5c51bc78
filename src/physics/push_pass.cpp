#include "bullwark/physics/push_pass.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "bullwark/physics/free_spot.hpp"

namespace bullwark::physics {
namespace {

// Enough for any walking pace. It is widened only for a body that is wedged, or put deep inside another.
constexpr float kUsualMargin = 16;

/// On its way out a body may brush through what is squeezing it, but never rests inside something fixed.
Vec2 squeezeToward(Vec2 goal, Circle body, std::span<const Circle> fixed, const Rect& bounds) {
    const Vec2 partWay = body.centre + limited(goal - body.centre, PushPass::kMaxSqueeze);
    const auto clear = nearestFreeSpot({partWay, body.radius}, fixed, bounds);
    const bool getsNearer = clear && distance(clear->at, goal) < distance(body.centre, goal) - 1;
    return getsNearer ? clear->at : goal;
}

}  // namespace

void PushPass::run(std::span<Body> bodies, const ContactTable& table, CircleGrid& grid,
                   std::vector<Contact>& contacts) {
    for (Body& body : bodies) body.circle.centre = table.bounds(body.label.kind).clamp(body.circle.centre);
    // While no body aims further than half the margin, no pair that matters is missing from the list.
    // Otherwise the pass is done again with a longer one.
    unpushed_.assign(bodies.begin(), bodies.end());
    for (float margin = kUsualMargin;; margin *= 4) {
        gatherPairs(bodies, table, grid, margin);
        if (2 * pushAll(bodies, table) <= margin) break;
        std::ranges::copy(unpushed_, bodies.begin());
    }
    for (const Pair pair : pairs_) {
        if (table.meeting(bodies[pair.first].label.kind, bodies[pair.second].label.kind) == Meeting::Report) {
            noteIfTouching(bodies, pair);
        }
    }
    contacts.insert(contacts.end(), met_.begin(), met_.end());
}

void PushPass::gatherPairs(std::span<const Body> bodies, const ContactTable& table, CircleGrid& grid,
                           float margin) {
    const auto widened = [margin](const Body& body) {
        return Circle{body.circle.centre, body.circle.radius + margin / 2};
    };
    pairs_.clear();
    grid.sort(bodies, widened);
    for (const Pair slots : grid.findPairs(/*thinHeaps=*/false)) {
        Pair pair{grid.order()[slots.first], grid.order()[slots.second]};
        if (bodies[pair.second].label < bodies[pair.first].label) std::swap(pair.first, pair.second);
        if (table.meeting(bodies[pair.first].label.kind, bodies[pair.second].label.kind) != Meeting::None)
            pairs_.push_back(pair);
    }
    // Strong kinds settle first, so each body is moved once, by pushers that are already where they will
    // stay.
    std::ranges::sort(pairs_, {}, [&](Pair pair) {
        return std::tuple{bodies[pair.second].label, pair.second, bodies[pair.first].label, pair.first};
    });
}

/// Returns the longest way that any body had to a free spot.
float PushPass::pushAll(std::span<Body> bodies, const ContactTable& table) {
    met_.clear();
    float longest = 0;
    for (auto begin = pairs_.begin(); begin != pairs_.end();) {
        const auto end = std::find_if(begin, pairs_.end(), [&](Pair p) { return p.second != begin->second; });
        longest = std::max(longest, pushOne(bodies, {begin, end}, table));
        begin = end;
    }
    return longest;
}

float PushPass::pushOne(std::span<Body> bodies, std::span<const Pair> pairsOfBody,
                        const ContactTable& table) {
    const Kind kind = bodies[pairsOfBody.front().second].label.kind;
    Circle& body = bodies[pairsOfBody.front().second].circle;

    pushers_.clear();
    std::size_t fixedCount = 0;  // They come first, being the strongest.
    for (const Pair pair : pairsOfBody) {
        if (table.meeting(bodies[pair.first].label.kind, kind) != Meeting::Push) continue;
        pushers_.push_back(bodies[pair.first].circle);
        if (bodies[pair.first].label.kind == kFixed) ++fixedCount;
        noteIfTouching(bodies, pair);
    }

    const auto spot = nearestFreeSpot(body, pushers_, table.bounds(kind));
    if (!spot) return 0;
    const float way = distance(body.centre, spot->at);
    body.centre =
        spot->wedged && way > kMaxSqueeze
            ? squeezeToward(spot->at, body, std::span{pushers_}.first(fixedCount), table.bounds(kind))
            : spot->at;
    return way;
}

void PushPass::noteIfTouching(std::span<const Body> bodies, Pair pair) {
    if (overlaps(bodies[pair.first].circle, bodies[pair.second].circle, -kSlop)) {
        met_.push_back({bodies[pair.first].label, bodies[pair.second].label});
    }
}

}  // namespace bullwark::physics
