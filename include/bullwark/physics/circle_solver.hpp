#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/physics/mass_pass.hpp"
#include "bullwark/physics/push_pass.hpp"

namespace bullwark::physics {

/// Moves overlapping circles apart and reports who met whom. A game adds its bodies afresh for each step, so
/// the solver holds nothing that a snapshot would need.
class CircleSolver {
public:
    void clear() { bodies_.clear(); }
    void add(Label label, Circle circle, Momentum momentum = {}) {
        bodies_.push_back({label, circle, momentum});
    }

    /// If any kinds meet by mass, all bodies first move by their velocities for a step. One-way pushes
    /// follow.
    void solve(const ContactTable& table, std::span<const Wall> walls = {});

    /// In the order in which they were added.
    std::span<const Body> bodies() const { return bodies_; }

    /// Indices into `bodies`, row by row down the field. A great crowd that is added in this order for the
    /// next step is solved much faster.
    std::span<const std::uint32_t> orderOnField() const { return grid_.order(); }

    /// Those of the last `solve`, each once, in order of kind and id.
    std::span<const Contact> contacts() const { return contacts_; }

private:
    std::vector<Body> bodies_;
    CircleGrid grid_;
    MassPass byMass_;
    PushPass byPush_;
    std::vector<Contact> contacts_;
};

}  // namespace bullwark::physics
