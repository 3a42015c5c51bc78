#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullwark/core/colour.hpp"
#include "bullwark/core/geometry.hpp"
#include "bullwark/map/warnings.hpp"

namespace bullwark::map {

// A Tiled map as plain data. Groups, templates and tilesets are resolved, so nothing here refers to them.

/// A rectangle of an image file.
struct Picture {
    std::filesystem::path image{};
    Rect source{};
    Vec2 offset{};                    ///< How far its tileset shifts it when it is drawn.
    std::optional<Colour> clear{};    ///< A colour that stands for transparent.
    std::optional<Vec2> imageSize{};  ///< From the file, if it is a PNG or JPEG.
};

/// Diagonal swaps x and y, and is applied first.
struct Flips {
    bool across = false;
    bool down = false;
    bool diagonal = false;

    bool operator==(const Flips&) const = default;
};

/// How a tile or an object is drawn.
struct Look {
    static constexpr int kNone = -1;

    int picture = kNone;  ///< An index into `Map::pictures`.
    Flips flips{};

    bool operator==(const Look&) const = default;
};

struct Tile {
    int column = 0;
    int row = 0;
    Look look{};

    bool operator==(const Tile&) const = default;
};

/// By name, in lower case.
using Properties = std::map<std::string, std::string, std::less<>>;

enum class Shape : std::uint8_t { Box, Ellipse, Point, Polyline, Polygon, Capsule, Text };

struct Object {
    int id = 0;
    std::string name{};
    std::string type{};  ///< Its type or class, or else its tile's, in lower case.
    Shape shape = Shape::Box;
    Rect box{};     ///< Where it lies on the map, before it is turned.
    Vec2 origin{};  ///< What it is turned about, and sorted by.
    float degrees = 0;
    std::vector<Vec2> points{};  ///< A line's corners on the map, turned.
    bool visible = true;
    float opacity = 1;
    Look look{};
    Properties properties{};
    Properties classDefaults{};  ///< From the Tiled project.
};

/// Exact for quarter turns.
Vec2 rotate(Vec2 vector, float degrees);

/// The axis-aligned box around the object after its rotation.
Rect computeBounds(const Object& object);

struct Layer {
    std::string name{};  ///< In lower case, like `type`.
    std::string type{};
    std::vector<std::string> groupNames{};
    Vec2 offset{};  ///< With its groups'. Objects have it added already.
    float opacity = 1;
    Colour tint{};
    bool visible = true;

    std::vector<Tile> tiles{};  ///< The cells that are not empty.
    std::vector<Object> objects{};
    Look image{};
    bool repeatsAcross = false;
    bool repeatsDown = false;

    bool is(std::string_view role) const { return name == role || type == role; }
};

struct Map {
    std::filesystem::path file{};
    int columns = 0;
    int rows = 0;
    Vec2 tileSize{};
    Flips renderOrder{};  ///< Unflipped, tiles are drawn left to right and top to bottom.
    Properties properties{};
    Properties classDefaults{};
    Warnings warnings{};
    std::vector<Picture> pictures{};
    std::vector<Layer> layers{};  ///< From back to front.

    Rect area() const {
        return {0, 0, static_cast<float>(columns) * tileSize.x, static_cast<float>(rows) * tileSize.y};
    }
    Rect boxOf(const Tile& tile, const Layer& layer) const {
        const Vec2 corner{static_cast<float>(tile.column) * tileSize.x,
                          static_cast<float>(tile.row) * tileSize.y};
        return Rect{0, 0, tileSize.x, tileSize.y}.moved(corner + layer.offset);
    }
};

}  // namespace bullwark::map
