#include "bullwark/map/objects.hpp"

#include <array>
#include <cmath>
#include <sstream>
#include <utility>

#include "bullwark/core/files.hpp"
#include "bullwark/map/text.hpp"

namespace bullwark::map {

namespace {

/// "x,y x,y ..."
std::vector<Vec2> parsePoints(const char* text, Limits& limits) {
    std::vector<Vec2> points;
    std::istringstream pairs(text);
    for (std::string pair; pairs >> pair;) {
        const auto comma = pair.find(',');
        const auto x = parseNumber(pair.substr(0, comma));
        const auto y = parseNumber(pair.substr(comma + 1));
        if (comma == std::string::npos || !x || !y)
            throw ReadError(fmt::format("{} is not a point", inQuotes(pair)));
        limits.details.spend(4 * sizeof(Vec2) + pair.size());
        points.push_back({*x, *y});
    }
    return points;
}

/// Returns whether `node` names a shape. The points are left relative to the object's origin.
bool readShape(Node node, Object& object, Limits& limits) {
    constexpr std::array kShapes{std::pair{"ellipse", Shape::Ellipse},   std::pair{"point", Shape::Point},
                                 std::pair{"polyline", Shape::Polyline}, std::pair{"polygon", Shape::Polygon},
                                 std::pair{"capsule", Shape::Capsule},   std::pair{"text", Shape::Text}};
    for (const auto& [name, shape] : kShapes) {
        if (node.child(name).empty()) continue;
        object.shape = shape;
        object.points = parsePoints(node.child(name).attribute("points").value(), limits);
        return true;
    }
    return false;
}

/// Sets `box`, and moves `points` onto the map.
void applyTransform(Object& object, Vec2 size, const TileFacts& tile) {
    Vec2 toCentre{size.x * (0.5F - tile.anchor.x), size.y * (0.5F - tile.anchor.y)};
    // Tiled scales and rotates a tileset's offset with the object.
    if (tile.look.picture != Look::kNone)
        toCentre += {tile.offset.x * size.x / tile.size.x, tile.offset.y * size.y / tile.size.y};
    if (!object.points.empty()) {
        const Rect bounds = bullwark::computeBounds(object.points);
        toCentre = bounds.centre();
        size = {bounds.width(), bounds.height()};
    }
    object.box = Rect::around(object.origin + rotate(toCentre, object.degrees), size);
    for (Vec2& point : object.points) point = object.origin + rotate(point, object.degrees);
}

}  // namespace

Object ObjectReader::read(Node node, Vec2 layerOffset) {
    Limits& limits = context_.limits;
    limits.objects.spend(1);
    Object object{.id = node.attribute("id").as_int()};
    try {
        const std::string_view templateName = node.attribute("template").value();
        Template* model = templateName.empty() ? nullptr : &templateNamed(templateName);
        const Node base = model != nullptr ? model->object : Node{};
        const auto readNumber = [&](const char* name, float defaultValue) {
            return numberIn(node, name, numberIn(base, name, defaultValue));
        };

        const TileFacts tile = tileOf(node, model);
        readClassAndProperties(node, model, tile, object);
        object.name = node.attribute("name").as_string(base.attribute("name").value());
        limits.details.spend(object.name.size() + object.type.size());
        object.degrees = readNumber("rotation", 0);
        object.visible = readNumber("visible", 1) != 0;
        object.opacity = std::clamp(readNumber("opacity", 1), 0.0F, 1.0F);
        object.look = tile.look;

        object.origin = layerOffset + Vec2{readNumber("x", 0), readNumber("y", 0)};
        if (!readShape(node, object, limits)) readShape(base, object, limits);
        if (readNumber("width", 0) < 0 || readNumber("height", 0) < 0 || object.look.flips.diagonal)
            context_.map.warnings.add(describe(object),
                                      "a negative size or a diagonal flip may not be drawn as in Tiled");
        // Tiled gives a tile object with no size that of its tile.
        const auto readLength = [&](const char* name, float tileLength) {
            const float length = std::abs(readNumber(name, 0));
            return length > 0 ? length : tileLength;
        };
        applyTransform(object, {readLength("width", tile.size.x), readLength("height", tile.size.y)}, tile);
    } catch (const ReadError& error) {
        throw ReadError(fmt::format("object {}: {}", object.id, error.what()));
    }
    return object;
}

void ObjectReader::readClassAndProperties(Node node, const Template* model, const TileFacts& tile,
                                          Object& object) {
    const auto readFrom = [&](Node source, const std::filesystem::path& file) {
        if (std::string type = typeOf(source); !type.empty()) object.type = std::move(type);
        context_.readProperties(source, file, object.properties);
    };
    if (tile.file != nullptr) readFrom(tile.definition, *tile.file);
    if (model != nullptr) readFrom(model->object, model->file);
    readFrom(node, context_.map.file);

    const auto defaults = context_.project.objectClasses.find(object.type);
    if (defaults == context_.project.objectClasses.end()) return;
    for (const auto& [name, value] : defaults->second)
        context_.limits.details.spend(sizeof(Properties::value_type) + name.size() + value.size());
    object.classDefaults = defaults->second;
}

TileFacts ObjectReader::tileOf(Node node, Template* model) {
    if (const auto gid = node.attribute("gid")) return tilesets_.factsOf(parseGid(gid.value()));
    if (model != nullptr && model->tilesets) {
        if (const auto gid = model->object.attribute("gid"))
            return model->tilesets->factsOf(parseGid(gid.value()));
    }
    return {.anchor = {0, 0}};
}

ObjectReader::Template& ObjectReader::templateNamed(std::string_view name) {
    const auto [entry, isNew] = templates_.try_emplace(fileNamedBy(context_.map.file, name));
    auto& [file, model] = *entry;
    if (!isNew) return model;

    context_.limits.tilesets.spend(1);
    try {
        const Node root = loadXml(model.document, file, "template", context_.limits);
        model.file = file;
        model.object = root.child("object");
        model.tilesets.emplace(root, file, context_);
    } catch (const ReadError& error) {
        throw ReadError(fmt::format("template {}: {}", toUtf8(file), error.what()));
    }
    return model;
}

void resolveReferences(Map& map) {
    std::map<std::string, Object*> objectsById;
    std::map<std::pair<std::string, std::string>, int> nameCounts;
    std::vector<std::string*> references;
    const auto collectReferences = [&](Properties& properties) {
        for (auto& [name, value] : properties) {
            if (value.starts_with(kReferencePrefix)) references.push_back(&value);
        }
    };
    collectReferences(map.properties);
    for (Layer& layer : map.layers) {
        for (Object& object : layer.objects) {
            objectsById[std::to_string(object.id)] = &object;
            ++nameCounts[{object.type, lowerCase(object.name)}];
            collectReferences(object.properties);
        }
    }
    for (std::string* reference : references) {
        const std::string id = reference->substr(1);
        *reference = "object " + id;
        if (!objectsById.contains(id)) continue;
        Object& target = *objectsById[id];
        if (target.name.empty() || nameCounts[{target.type, lowerCase(target.name)}] > 1)
            target.name = *reference;
        *reference = target.name;
    }
}

}  // namespace bullwark::map
