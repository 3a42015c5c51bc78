#pragma once

#include <algorithm>

#include "bullwark/physics/contact_table.hpp"

namespace bullwark::physics {

/// Says whose body a circle is.
struct Label {
    Kind kind = 0;
    int id = 0;

    auto operator<=>(const Label&) const = default;
};

struct Contact {
    Label stronger{};
    Label weaker{};

    auto operator<=>(const Contact&) const = default;
};

struct Momentum {
    Vec2 velocity{};
    float inverseMass = 0;  ///< 0 for a body that nothing can move.
};

/// A thick line. It stops whatever meets `kFixed` by mass.
struct Wall {
    Vec2 from{};
    Vec2 to{};
    float radius = 0;

    /// The part of it that is nearest to `point`.
    Circle nearestTo(Vec2 point) const {
        const Vec2 along = to - from;
        return {from + along * std::clamp(dot(point - from, along) / std::max(dot(along, along), 1e-6F), 0.0F,
                                          1.0F),
                radius};
    }
};

struct Body {
    Label label{};
    Circle circle{};
    Momentum momentum{};
};

}  // namespace bullwark::physics
