#include "bullwark/map/map.hpp"

#include <algorithm>
#include <cmath>

namespace bullwark::map {

Vec2 rotate(Vec2 vector, float degrees) {
    if (std::fmod(degrees, 90.0F) != 0) {
        const float turns = degrees / 360;
        return vector * sineOfTurns(turns + 0.25F) + perpendicular(vector) * sineOfTurns(turns);
    }
    for (int count = (static_cast<int>(degrees / 90) % 4 + 4) % 4; count > 0; --count)
        vector = perpendicular(vector);
    return vector;
}

Rect computeBounds(const Object& object) {
    if (!object.points.empty()) return computeBounds(object.points);
    if (object.degrees == 0) return object.box;
    const Vec2 width = rotate({object.box.width(), 0}, object.degrees);
    const Vec2 height = rotate({0, object.box.height()}, object.degrees);
    return Rect::around(object.box.centre(),
                        {std::abs(width.x) + std::abs(height.x), std::abs(width.y) + std::abs(height.y)});
}

}  // namespace bullwark::map
