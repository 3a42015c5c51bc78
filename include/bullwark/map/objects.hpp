#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string_view>

#include "bullwark/map/tilesets.hpp"

namespace bullwark::map {

/// Reads a map's objects. What one leaves unsaid comes from its template, and then from its tile.
class ObjectReader {
public:
    ObjectReader(Tilesets& tilesets, ReadContext& context) : tilesets_(tilesets), context_(context) {}

    Object read(Node node, Vec2 layerOffset);

private:
    struct Template {
        std::filesystem::path file;
        pugi::xml_document document;
        Node object;
        std::optional<Tilesets> tilesets;
    };

    Template& templateNamed(std::string_view name);
    TileFacts tileOf(Node node, Template* model);
    void readClassAndProperties(Node node, const Template* model, const TileFacts& tile, Object& object);

    Tilesets& tilesets_;
    ReadContext& context_;
    std::map<std::filesystem::path, Template> templates_;
};

/// Replaces each property that refers to an object with that object's name. An object without a name that is
/// unique in its class is given one.
void resolveReferences(Map& map);

}  // namespace bullwark::map
