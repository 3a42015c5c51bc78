// An orthographic ray marcher for signed-distance shapes. It only records what each pixel sees:
// light, brushwork and ink are toon.py's. Camera space has x right, y up and z toward the viewer.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include <experimental/simd>

namespace {

// The rays of one square tile march together, one to a SIMD lane.
constexpr int kTileSide = 4;
constexpr int kLaneCount = kTileSide * kTileSide;
using Lanes = std::experimental::fixed_size_simd<float, kLaneCount>;
using Mask = Lanes::mask_type;

constexpr float kFarAway = 1000;

template <typename T>
struct Vector {
    T x, y, z;
};
using Point = Vector<float>;
using Points = Vector<Lanes>;

// NOLINTBEGIN(performance-enum-size): sdf.py writes them as ints.
enum class Form : int { Ball, Cone, Box };
enum class Action : int { Add, Carve, Paint };
// NOLINTEND(performance-enum-size)

constexpr int kMaterialChannels = 5;  // Red, green, blue, gloss and glow.

// Shape, Pixel and Camera are mirrored in sdf.py.
struct Shape {
    Form form;
    Action action;
    int part;
    float blend;
    std::array<Point, 3> toLocal;
    Point origin;
    Point size;  // Half extents; for a cone, the two radii and the length.
    float bevel;
    std::array<float, kMaterialChannels> material;
    Point centre;  // Of the bounding sphere.
    float reach;
};

struct Pixel {
    int part;  // 0 where the ray misses.
    float depth;
    Point normal;
    std::array<float, kMaterialChannels> material;
    float openness;
    float sunlight;
};

struct Camera {
    int width, height;
    float left, top, pixelSize;
    Point sun;
};

using Shapes = std::vector<const Shape*>;  // In order of part.

struct Surface {
    Lanes distance = kFarAway;
    Lanes part = 0;
    std::array<Lanes, kMaterialChannels> material{};
};

Lanes positive(const Lanes& value) {
    return max(value, Lanes(0));
}

Lanes saturate(const Lanes& value) {
    return min(positive(value), Lanes(1));
}

Lanes length(const Points& p) {
    return sqrt(p.x * p.x + p.y * p.y + p.z * p.z + 1e-12F);
}

template <typename A, typename B>
auto dot(const Vector<A>& a, const Vector<B>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <typename T>
Vector<T> operator-(const Vector<T>& a, const Point& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <typename T>
Points along(const Points& from, const Vector<T>& direction, const Lanes& distance) {
    return {from.x + direction.x * distance, from.y + direction.y * distance,
            from.z + direction.z * distance};
}

Lanes ballDistance(const Points& p, const Point& radii) {
    const auto shrink = [&](const Points& q) {
        return Points{q.x * (1 / radii.x), q.y * (1 / radii.y), q.z * (1 / radii.z)};
    };
    const Points onUnitBall = shrink(p);
    const Lanes radius = length(onUnitBall);
    return radius * (radius - 1) / length(shrink(onUnitBall));
}

Lanes coneDistance(const Points& p, const Point& size) {
    const auto [base, tip, height] = size;
    const float slope = (tip - base) / height;
    const Lanes z = min(positive(p.z), Lanes(height));
    return (length({p.x, p.y, p.z - z}) - base - z * slope) * (1 / std::sqrt(1 + slope * slope));
}

Lanes boxDistance(const Points& p, const Point& size, float bevel) {
    const Points q = Points{abs(p.x) + bevel, abs(p.y) + bevel, abs(p.z) + bevel} - size;
    const Lanes inside = min(max(q.x, max(q.y, q.z)), Lanes(0));
    return length({positive(q.x), positive(q.y), positive(q.z)}) + inside - bevel;
}

Lanes distanceTo(const Shape& shape, const Points& at) {
    const Points offset = at - shape.origin;
    const auto& [right, up, forward] = shape.toLocal;
    const Points p{dot(offset, right), dot(offset, up), dot(offset, forward)};
    if (shape.form == Form::Ball) {
        return ballDistance(p, shape.size);
    }
    return shape.form == Form::Cone ? coneDistance(p, shape.size) : boxDistance(p, shape.size, shape.bevel);
}

// Works a shape into its part's distance, and returns the shape's share of the surface there.
Lanes apply(const Shape& shape, const Points& at, Lanes& distance) {
    const Lanes own = distanceTo(shape, at);
    const float sharpness = 0.5F / shape.blend;
    if (shape.action == Action::Paint) {
        return saturate(0.5F - own * sharpness);
    }
    const float sign = shape.action == Action::Add ? 1 : -1;
    const Lanes share = saturate(0.5F + (sign * distance - own) * sharpness);
    distance += (sign * own - distance) * share - sign * shape.blend * share * (1 - share);
    return share;
}

// Shapes melt together within a part, while parts meet in a hard crease.
[[gnu::flatten]] Lanes nearestDistance(const Shapes& shapes, const Points& at) {
    Lanes nearest = kFarAway;
    for (auto shape = shapes.begin(); shape != shapes.end();) {
        Lanes distance = kFarAway;
        for (const int part = (*shape)->part; shape != shapes.end() && (*shape)->part == part; ++shape) {
            apply(**shape, at, distance);
        }
        nearest = min(nearest, distance);
    }
    return nearest;
}

[[gnu::flatten]] Surface nearestSurface(const Shapes& shapes, const Points& at) {
    Surface nearest;
    for (auto shape = shapes.begin(); shape != shapes.end();) {
        const int part = (*shape)->part;
        Surface surface;
        for (; shape != shapes.end() && (*shape)->part == part; ++shape) {
            const Lanes share = apply(**shape, at, surface.distance);
            const Lanes eased = share * share * (3 - 2 * share);
            for (int i = 0; i < kMaterialChannels; ++i) {
                surface.material[i] += ((*shape)->material[i] - surface.material[i]) * eased;
            }
        }
        const Mask closer = surface.distance < nearest.distance;
        where(closer, nearest.distance) = surface.distance;
        where(closer, nearest.part) = static_cast<float>(part);
        for (int i = 0; i < kMaterialChannels; ++i) {
            where(closer, nearest.material[i]) = surface.material[i];
        }
    }
    return nearest;
}

template <typename Test>
Shapes select(const Shapes& shapes, Test wanted) {
    Shapes chosen;
    chosen.reserve(shapes.size());
    std::ranges::copy_if(shapes, std::back_inserter(chosen),
                         [&](const Shape* shape) { return wanted(*shape); });
    return chosen;
}

bool isSolid(const Shape& shape) {
    return shape.action != Action::Paint;
}

// Moves each ray back to the first surface, and says which rays found one.
Mask march(const Shapes& solids, Points& at) {
    constexpr int kStepLimit = 160;
    constexpr float kTolerance = 0.03F;
    constexpr float kCaution = 0.85F;  // Blended and squashed shapes overstate their distance.
    float front = -kFarAway;
    float back = kFarAway;
    for (const Shape* shape : solids) {
        if (shape->action == Action::Add) {
            front = std::max(front, shape->centre.z + shape->reach);
            back = std::min(back, shape->centre.z - shape->reach);
        }
    }
    at.z = front;
    Mask moving = at.z > back;
    for (int step = 0; step < kStepLimit && any_of(moving); ++step) {
        const Lanes distance = nearestDistance(solids, at);
        where(at.z > back, at.z) -= distance * kCaution;
        moving = abs(distance) > kTolerance && at.z > back;
    }
    return at.z > back && !moving;  // A ray that is still moving has only grazed something.
}

Points normalAt(const Shapes& solids, const Points& at, const Lanes& distance) {
    const auto rise = [&](const Point& axis) {
        return nearestDistance(solids, along(at, axis, 0.1F)) - distance;
    };
    const Points slope{rise({1, 0, 0}), rise({0, 1, 0}), rise({0, 0, 1})};
    return along({0, 0, 0}, slope, 1 / length(slope));
}

// The shapes near enough to a tile's path to the sun to shade it or to crowd it.
Shapes shadowCasters(const Shapes& solids, const Points& at, const Mask& hit, const Point& sun) {
    constexpr float kPenumbra = 10;
    const int lane = find_first_set(hit);
    const Point start{at.x[lane], at.y[lane], at.z[lane]};
    const Lanes depthSpread = abs(at.z - start.z);
    const float margin = kPenumbra + hmax(where(hit, depthSpread));
    return select(solids, [&](const Shape& shape) {
        const Point offset = shape.centre - start;
        const float sunward = std::max(0.0F, dot(offset, sun));
        const float reach = shape.reach + margin;
        return dot(offset, offset) - sunward * sunward < reach * reach;
    });
}

Lanes opennessAt(const Shapes& casters, const Points& at, const Points& normal) {
    Lanes total = 0;
    for (const float height : {2.0F, 5.0F, 9.0F}) {
        total += saturate(nearestDistance(casters, along(at, normal, height)) / height);
    }
    return total / 3;
}

Lanes sunlightAt(const Shapes& casters, const Points& at, const Point& sun) {
    constexpr int kStepCount = 18;
    constexpr float kHardness = 12;
    Lanes light = 1;
    Lanes travelled = 1.2F;
    for (int step = 0; step < kStepCount; ++step) {
        const Lanes clearance = nearestDistance(casters, along(at, sun, travelled));
        light = min(light, kHardness * clearance / travelled);
        travelled += min(max(clearance, Lanes(1)), Lanes(8));
    }
    return positive(light);
}

void traceTile(const Shapes& shapes, const Shapes& all_solids, const Camera& camera, int column, int row,
               Pixel* pixels) {
    const auto span = [&](int count) { return static_cast<float>(count) * camera.pixelSize; };
    Points at{Lanes([&](int lane) { return camera.left + span(column + lane % kTileSide); }),
              Lanes([&](int lane) { return camera.top - span(row + lane / kTileSide); }), 0};
    const Point corner{at.x[0], at.y[0], 0};
    const Shapes inView = select(shapes, [&](const Shape& shape) {
        const Point offset = shape.centre - corner;
        const float reach = shape.reach + 1.5F * kTileSide * camera.pixelSize;
        return offset.x * offset.x + offset.y * offset.y < reach * reach;
    });
    const Shapes solids = select(inView, isSolid);
    const Mask hit = march(solids, at);
    if (none_of(hit)) {
        return;
    }

    const Surface surface = nearestSurface(inView, at);
    const Points normal = normalAt(solids, at, surface.distance);
    const Shapes casters = shadowCasters(all_solids, at, hit, camera.sun);
    const Lanes openness = opennessAt(casters, at, normal);
    const Lanes sunlight = sunlightAt(casters, along(at, normal, 1), camera.sun);
    for (int lane = 0; lane < kLaneCount; ++lane) {
        if (hit[lane]) {
            Pixel& pixel = pixels[(row + lane / kTileSide) * camera.width + column + lane % kTileSide];
            pixel = {.part = static_cast<int>(surface.part[lane]),
                     .depth = at.z[lane],
                     .normal = {normal.x[lane], normal.y[lane], normal.z[lane]},
                     .material = {},
                     .openness = openness[lane],
                     .sunlight = sunlight[lane]};
            std::ranges::transform(surface.material, pixel.material.begin(),
                                   [&](const Lanes& channel) { return channel[lane]; });
        }
    }
}

}  // namespace

// Fills zeroed pixels. The camera's width and height must be whole numbers of tiles.
extern "C" void trace(const Shape* first, int count, const Camera* camera, Pixel* pixels) {
    Shapes shapes;
    for (const Shape& shape : std::span(first, count)) {
        shapes.push_back(&shape);
    }
    const Shapes solids = select(shapes, isSolid);
    for (int row = 0; row < camera->height; row += kTileSide) {
        const float y = camera->top - static_cast<float>(row) * camera->pixelSize;
        const Shapes inRow = select(shapes, [&](const Shape& shape) {
            return std::abs(shape.centre.y - y) < shape.reach + kTileSide * camera->pixelSize;
        });
        for (int column = 0; column < camera->width; column += kTileSide) {
            traceTile(inRow, solids, *camera, column, row, pixels);
        }
    }
}
