#pragma once

#include <span>
#include <vector>

#include "bullwark/physics/bodies.hpp"
#include "bullwark/physics/circle_grid.hpp"

namespace bullwark::physics {

/// Moves each body clear of the stronger ones that push it, completely and within the step.
class PushPass {
public:
    /// The furthest that a wedged body moves in a step. Its way out may be far off, and a leap looks wrong.
    static constexpr float kMaxSqueeze = 24;

    void run(std::span<Body> bodies, const ContactTable& table, CircleGrid& grid,
             std::vector<Contact>& contacts);

private:
    void gatherPairs(std::span<const Body> bodies, const ContactTable& table, CircleGrid& grid, float margin);
    float pushAll(std::span<Body> bodies, const ContactTable& table);
    float pushOne(std::span<Body> bodies, std::span<const Pair> pairsOfBody, const ContactTable& table);
    void noteIfTouching(std::span<const Body> bodies, Pair pair);

    std::vector<Pair> pairs_;  ///< The stronger body is the first of each.
    std::vector<Contact> met_;
    std::vector<Body> unpushed_;
    std::vector<Circle> pushers_;
};

}  // namespace bullwark::physics
