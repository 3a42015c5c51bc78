#pragma once

#include <filesystem>
#include <map>
#include <unordered_map>
#include <vector>

#include "bullwark/map/cells.hpp"
#include "bullwark/map/read_context.hpp"

namespace bullwark::map {

/// What a tile lends to a cell or an object that shows it.
struct TileFacts {
    Look look{};
    Node definition{};                            ///< With its type and properties, if it has any.
    const std::filesystem::path* file = nullptr;  ///< That holds `definition`.
    Vec2 offset{};                                ///< How far its tileset shifts it.
    Vec2 size{};
    Vec2 anchor{0, 1};  ///< The point of an object's box that its x and y give, as shares of its size.
};

/// The tilesets of one map or template. A tile's picture is added to the map when it is first asked for.
class Tilesets {
public:
    Tilesets(Node owner, const std::filesystem::path& file, ReadContext& context);

    /// A number that no tileset covers has no picture.
    TileFacts factsOf(Gid gid);

private:
    struct Tileset {
        std::filesystem::path file;
        pugi::xml_document document;
        Node root;
        std::map<Gid, Node> definitions;
    };

    TileFacts lookUp(Gid number);

    void warnOfIgnoredFeatures(const Tileset& tileset, Node definition);

    ReadContext& context_;
    std::map<Gid, Tileset> byFirstGid_;
    std::unordered_map<Gid, TileFacts> known_;
};

}  // namespace bullwark::map
