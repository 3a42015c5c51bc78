#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

// Arithmetic and square roots only: they give the same bits on every platform, and trigonometry does not.
namespace bullwark {

struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 v, float factor) {
    return {v.x * factor, v.y * factor};
}
constexpr Vec2 operator/(Vec2 v, float divisor) {
    return {v.x / divisor, v.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}
inline float length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline float distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// A unit vector. Where `v` is too short to have a direction it is straight up, never NaN.
inline Vec2 direction(Vec2 v) {
    const float size = length(v);
    return size > 1e-6F ? v / size : Vec2{0, -1};
}

/// `v`, shortened to `limit` if it is longer.
inline Vec2 limited(Vec2 v, float limit) {
    const float size = length(v);
    return size > limit ? v * (limit / size) : v;
}

struct Circle {
    Vec2 centre{};
    float radius = 0;
};

/// Whether the rims are nearer than `gap`. With no gap, circles that only touch do not count.
constexpr bool overlaps(Circle a, Circle b, float gap = 0) {
    const Vec2 apart = b.centre - a.centre;
    const float reach = a.radius + b.radius + gap;
    return dot(apart, apart) < reach * reach;
}

struct Rect {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static constexpr Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, centre.x + size.x / 2, centre.y + size.y / 2};
    }

    constexpr float width() const { return right - left; }
    constexpr float height() const { return bottom - top; }
    constexpr float area() const { return std::max(width(), 0.0F) * std::max(height(), 0.0F); }
    constexpr Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    constexpr Vec2 clamp(Vec2 p) const {
        return {std::clamp(p.x, left, right), std::clamp(p.y, top, bottom)};
    }
    constexpr bool contains(Vec2 p) const { return clamp(p) == p; }
    constexpr Rect moved(Vec2 by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    constexpr Rect expanded(Vec2 margin) const {
        return {left - margin.x, top - margin.y, right + margin.x, bottom + margin.y};
    }
    /// About the origin.
    constexpr Rect scaled(Vec2 by) const { return {left * by.x, top * by.y, right * by.x, bottom * by.y}; }
    constexpr Rect intersection(const Rect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

/// Boxes that only touch do not count.
constexpr bool overlaps(const Rect& a, const Rect& b) {
    return a.intersection(b).area() > 0;
}

/// `points` must not be empty.
constexpr Rect computeBounds(std::span<const Vec2> points) {
    Rect bounds = Rect::around(points.front(), {});
    for (const Vec2 point : points) {
        bounds = {std::min(bounds.left, point.x), std::min(bounds.top, point.y),
                  std::max(bounds.right, point.x), std::max(bounds.bottom, point.y)};
    }
    return bounds;
}

/// The sine of an angle given in whole turns, to within 0.0002.
inline float sineOfTurns(float turns) {
    // Fold it onto the quarter turn each side of zero, where the first terms of the series are enough.
    const float quarters = std::abs(4 * (turns - 0.25F - std::floor(turns - 0.25F)) - 2) - 1;
    const float x = quarters * std::numbers::pi_v<float> / 2;
    return x * (1 - x * x / 6 * (1 - x * x / 20 * (1 - x * x / 42)));
}

/// Stands for a side with no wall. It is finite so that arithmetic on it stays finite.
inline constexpr float kFar = 1e6F;
inline constexpr Rect kEverywhere{-kFar, -kFar, kFar, kFar};

}  // namespace bullwark
