#include "bullwark/physics/mass_pass.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bullwark/core/fetch_ahead.hpp"
#include "bullwark/core/four.hpp"
#include "bullwark/core/random.hpp"
#include "bullwark/core/step_clock.hpp"

namespace bullwark::physics {

namespace {

constexpr float kSubstepSeconds = kStepSeconds / MassPass::kSubsteps;
/// The furthest that a body may be shoved in a step. Walls are gathered from so far, so none is ever missed.
constexpr float kFurthestShove = MassPass::kTopSpeed * kStepSeconds + MassPass::kMostRelief;
constexpr float kTouchingGap = 0.5F;

/// How far a body may get in this step. Even one at rest has a margin, since its neighbours may shove it.
Circle reachOf(const Body& body) {
    const Circle circle = body.circle;
    const float margin = std::min(3.0F, circle.radius / 4);
    const Vec2 travel = body.momentum.velocity * kStepSeconds;
    if (dot(travel, travel) <= margin * margin) return {circle.centre, circle.radius + margin};
    return {circle.centre, circle.radius + std::min(length(travel), MassPass::kTopSpeed * kStepSeconds)};
}

Vec2 withinTopSpeed(Vec2 velocity) {
    return dot(velocity, velocity) > MassPass::kTopSpeed * MassPass::kTopSpeed
               ? limited(velocity, MassPass::kTopSpeed)
               : velocity;
}

}  // namespace

void MassPass::run(std::span<Body> bodies, const ContactTable& table, std::span<const Wall> walls,
                   CircleGrid& grid, std::vector<Contact>& contacts) {
    gather(bodies, grid);
    const std::span<const Pair> solid = sift(grid.findPairs(/*thinHeaps=*/true), table);
    const bool isPile = 2 * solid.size() > 3 * bodies.size();
    if (batches_.fill(solid, at_, builds_)) nudgeCoincident(solid);
    findWalls(walls, table, grid);
    findBounds(table, grid);
    for (int number = 1; number <= kSubsteps; ++number) {
        substep(number, table);
        if (isPile && number % 2 == 0) batches_.calm(at_, before_);
    }
    report(bodies, grid.order(), contacts);
    scatter(bodies, table, grid.order());
}

void MassPass::gather(std::span<const Body> bodies, CircleGrid& grid) {
    const std::size_t count = bodies.size() + PairBatches::kSpares;
    at_.resize(count);
    before_.resize(count);
    builds_.resize(count);
    kinds_.resize(count);
    std::ranges::fill(std::span{before_}.last(PairBatches::kSpares), Vec2{});
    // Held here, since the compiler must assume that writing a byte could change the vectors themselves.
    const auto take = [at = at_.data(), before = before_.data(), builds = builds_.data(),
                       kinds = kinds_.data()](std::uint32_t slot, const Body& body) {
        const auto [label, circle, momentum] = body;
        at[slot] = circle.centre;
        before[slot] = circle.centre - withinTopSpeed(momentum.velocity) * kSubstepSeconds;
        builds[slot] = {circle.radius, momentum.inverseMass};
        kinds[slot] = label.kind;
    };
    grid.sort(bodies, [](const Body& body) { return reachOf(body); }, take);
}

/// Returns the pairs that part by mass, which it moves to the front.
std::span<const Pair> MassPass::sift(std::span<Pair> pairs, const ContactTable& table) {
    watched_.clear();
    auto next = pairs.begin();
    for (const Pair pair : pairs) {
        const Meeting meeting = table.meeting(kinds_[pair.first], kinds_[pair.second]);
        if (meeting == Meeting::Report || meeting == Meeting::Collide) watched_.push_back(pair);
        if (isByMass(meeting) &&
            (builds_[pair.first].inverseMass > 0 || builds_[pair.second].inverseMass > 0))
            *next++ = pair;
    }
    return {pairs.begin(), next};
}

/// Bodies on one spot have no direction to part in, so they are given one.
void MassPass::nudgeCoincident(std::span<const Pair> pairs) {
    for (const auto [first, second] : pairs) {
        if (at_[first] != at_[second]) continue;
        const Vec2 nudge = Random(second).pointIn({-0.1F, -0.1F, 0.1F, 0.1F});
        const std::uint32_t loose = builds_[second].inverseMass > 0 ? second : first;
        at_[loose] += nudge;
        before_[loose] += nudge;
    }
}

void MassPass::findWalls(std::span<const Wall> walls, const ContactTable& table, const CircleGrid& grid) {
    nearWalls_.clear();
    const auto spare = static_cast<std::uint32_t>(at_.size() - 1);
    for (const Wall& wall : walls) {
        std::size_t count = 0;
        const auto tryBody = [&](std::uint32_t slot) {
            const Build build = builds_[slot];
            if (build.inverseMass == 0 || !isByMass(table.meeting(kFixed, kinds_[slot]))) return;
            if (!overlaps({at_[slot], build.radius}, wall.nearestTo(at_[slot]), kFurthestShove)) return;
            if (count % 4 == 0) nearWalls_.push_back({{spare, spare, spare, spare}, &wall});
            nearWalls_.back().slots[count++ % 4] = slot;
        };
        const Vec2 span = wall.to - wall.from;
        const float margin = 2 * (wall.radius + kFurthestShove);
        grid.forEachNear(Rect::around(lerp(wall.from, wall.to, 0.5F),
                                      {std::abs(span.x) + margin, std::abs(span.y) + margin}),
                         tryBody);
    }
}

/// Takes all that lie along the rim of the common bounds, or beyond. Holding one needlessly does no harm.
void MassPass::findBounds(const ContactTable& table, const CircleGrid& grid) {
    nearBounds_.clear();
    const auto [left, top, right, bottom] = table.commonBounds();
    for (const Rect& rim :
         {Rect{-kFar, -kFar, left + kFurthestShove, kFar}, Rect{-kFar, -kFar, kFar, top + kFurthestShove},
          Rect{right - kFurthestShove, -kFar, kFar, kFar},
          Rect{-kFar, bottom - kFurthestShove, kFar, kFar}}) {
        grid.forEachNear(rim, [&](std::uint32_t slot) { nearBounds_.push_back(slot); });
    }
}

void MassPass::substep(int number, const ContactTable& table) {
    // Field by field, which is what g++ needs to see a vector loop.
    for (std::size_t slot = 0; slot < at_.size(); ++slot) {
        before_[slot].x = at_[slot].x + (at_[slot].x - before_[slot].x);
        before_[slot].y = at_[slot].y + (at_[slot].y - before_[slot].y);
    }
    at_.swap(before_);

    batches_.part(at_, kMostRelief * static_cast<float>(number) / kSubsteps);

    holdAtWalls();
    for (const std::uint32_t slot : nearBounds_) at_[slot] = table.bounds(kinds_[slot]).clamp(at_[slot]);
}

/// Walls have the last word. The side that a body was on a substep ago is the side that it stays on.
void MassPass::holdAtWalls() {
    const Four zero = Four::all(0);
    for (const auto& [slots, wall] : nearWalls_) {
        const FourVectors before = pick(before_.data(), slots);
        const FourVectors from = FourVectors::all(wall->from);
        const FourVectors along = FourVectors::all(wall->to - wall->from);
        const Four share = dot(before - from, along) / greater(dot(along, along), Four::all(1e-6F));
        const FourVectors nearest = from + along * lesser(greater(share, zero), Four::all(1));

        const FourVectors away = before - nearest;
        const Four apart = root(dot(away, away));
        const FourVectors out{ifLess(zero, apart, away.x / apart, zero),
                              ifLess(zero, apart, away.y / apart, Four::all(-1))};
        const Four clear = lesser(Four::all(wall->radius) + pick(builds_.data(), slots).x,
                                  apart + Four::all(kMostRelief / kSubsteps));
        addAt(at_.data(), slots, out * greater(clear - dot(pick(at_.data(), slots) - nearest, out), zero));
    }
}

/// Two bodies have met if they came near at any time in the step.
void MassPass::report(std::span<const Body> bodies, std::span<const std::uint32_t> order,
                      std::vector<Contact>& contacts) const {
    for (const auto [first, second] : watched_) {
        const Vec2 startedApart = bodies[order[second]].circle.centre - bodies[order[first]].circle.centre;
        const Circle nearest =
            Wall{startedApart, at_[second] - at_[first], builds_[second].radius}.nearestTo({});
        if (!overlaps({{}, builds_[first].radius}, nearest, kTouchingGap)) continue;
        const auto [stronger, weaker] = std::minmax(bodies[order[first]].label, bodies[order[second]].label);
        contacts.push_back({stronger, weaker});
    }
}

void MassPass::scatter(std::span<Body> bodies, const ContactTable& table,
                       std::span<const std::uint32_t> order) const {
    for (std::size_t slot = 0; slot < order.size(); ++slot) {
        if (slot + kFetchAhead < order.size()) fetchAhead(bodies[order[slot + kFetchAhead]]);
        Body& body = bodies[order[slot]];
        const Vec2 at = at_[slot];
        body.momentum.velocity = withinTopSpeed((at - before_[slot]) * (1 / kSubstepSeconds));
        body.circle.centre = table.bounds(body.label.kind).clamp(at);
    }
}

}  // namespace bullwark::physics
