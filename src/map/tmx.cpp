#include "bullwark/map/tmx.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "bullwark/core/files.hpp"
#include "bullwark/map/objects.hpp"
#include "bullwark/map/text.hpp"

namespace bullwark::map {

namespace {

class LayerReader {
public:
    LayerReader(Node root, ReadContext& context)
        : map_(context.map),
          limits_(context.limits),
          context_(context),
          tilesets_(root, map_.file, context),
          objects_(tilesets_, context) {}

    /// `group` holds what the groups around `parent`'s layers pass on to them.
    void readAll(Node parent, const Layer& group, int depth) {
        if (depth > Limits::kNesting)
            throw ReadError(fmt::format("its groups nest more than {} deep", Limits::kNesting));
        for (const Node node : parent.children()) {
            const std::string_view kind = node.name();
            if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group") continue;
            limits_.layers.spend(1);
            Layer layer{
                .name = lowerCase(node.attribute("name").value()),
                .type = typeOf(node),
                .groupNames = group.groupNames,
                .offset = group.offset + Vec2{numberIn(node, "offsetx"), numberIn(node, "offsety")},
                .opacity = group.opacity * std::clamp(numberIn(node, "opacity", 1), 0.0F, 1.0F),
                .tint = group.tint * parseColour(node.attribute("tintcolor").value()).value_or(Colour{}),
                .visible = group.visible && numberIn(node, "visible", 1) != 0};
            warnOfIgnoredAttributes(node, layer);
            if (kind == "group") {
                layer.groupNames.push_back(layer.name.substr(0, kMaxGroupNameBytes));
                readAll(node, layer, depth + 1);
            } else {
                fill(map_.layers.emplace_back(std::move(layer)), node);
            }
        }
    }

private:
    /// Each layer in a group holds a copy of its name.
    static constexpr std::size_t kMaxGroupNameBytes = 64;

    void warnOfIgnoredAttributes(Node node, const Layer& layer) {
        context_.warnOfProperties(node, describe(layer));
        if (!layer.visible) return;
        if (const std::string_view mode = node.attribute("mode").as_string("normal"); mode != "normal")
            map_.warnings.add(describe(layer), fmt::format("the blend mode {} is ignored", inQuotes(mode)));
        if (node.attribute("parallaxx").as_float(1) != 1 || node.attribute("parallaxy").as_float(1) != 1)
            map_.warnings.add(describe(layer), "the parallax factor is ignored");
    }

    void warnOfTileDefinition(const Layer& layer, Node definition) {
        if (definition.empty() || !checkedDefinitions_.insert(definition).second) return;
        if (const std::string type = typeOf(definition); !type.empty()) {
            map_.warnings.add(
                describe(layer),
                fmt::format(
                    "a tile of the class {} is only a picture on a tile layer; insert it on an object layer",
                    inQuotes(type)));
        } else {
            context_.warnOfProperties(definition, "a tile on " + describe(layer));
        }
    }

    void fill(Layer& layer, Node node) {
        checkedDefinitions_.clear();
        try {
            if (const Node data = node.child("data")) readTiles(layer, data);
            if (const Node image = node.child("image")) readImage(layer, image);
            for (const Node object : node.children("object"))
                layer.objects.push_back(objects_.read(object, layer.offset));
            if (std::string_view(node.attribute("draworder").value()) != "index") {
                std::ranges::stable_sort(layer.objects, {},
                                         [](const Object& object) { return object.origin.y; });
            }
        } catch (const ReadError& error) {
            throw ReadError(
                fmt::format("layer {}: {}", inQuotes(node.attribute("name").value()), error.what()));
        }
    }

    void readTiles(Layer& layer, Node data) {
        const Node owner = data.parent();
        if (data.child("chunk").empty() && !data.root().child("map").attribute("infinite").as_bool()) {
            readBlock(layer, data, data, wholeIn(owner, "width", map_.columns),
                      wholeIn(owner, "height", map_.rows));
        }
        for (const Node chunk : data.children("chunk")) {
            readBlock(layer, data, chunk, wholeIn(chunk, "width"), wholeIn(chunk, "height"));
        }
    }

    void readBlock(Layer& layer, Node data, Node holder, int columns, int rows) {
        if (columns <= 0 || rows <= 0) throw ReadError("its width and height must be at least 1");
        const std::size_t count = static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
        limits_.cells.spend(count);
        const int left = wholeIn(holder, "x");
        const int top = wholeIn(holder, "y");
        int index = 0;
        for (const Gid gid : readCells(data, holder, count)) {
            if (gid != 0) {
                const TileFacts facts = tilesets_.factsOf(gid);
                warnOfTileDefinition(layer, facts.definition);
                layer.tiles.push_back({left + index % columns, top + index / columns, facts.look});
            }
            ++index;
        }
    }

    void readImage(Layer& layer, Node image) {
        if (std::string_view(image.attribute("source").value()).empty()) {
            if (!image.child("data").empty())
                map_.warnings.add(describe(layer), "an embedded image is not drawn");
            return;
        }
        layer.image.picture = static_cast<int>(map_.pictures.size());
        layer.repeatsAcross = image.parent().attribute("repeatx").as_bool();
        layer.repeatsDown = image.parent().attribute("repeaty").as_bool();
        map_.pictures.push_back(context_.readPicture(image, map_.file));
    }

    Map& map_;
    Limits& limits_;
    ReadContext& context_;
    Tilesets tilesets_;
    ObjectReader objects_;
    std::set<Node> checkedDefinitions_;  ///< In the current layer.
};

void readMapSettings(Node root, ReadContext& context) {
    Map& map = context.map;
    const std::string_view renderOrder = root.attribute("renderorder").value();
    map.renderOrder = {.across = renderOrder.starts_with("left"), .down = renderOrder.ends_with("up")};
    if (!root.attribute("backgroundcolor").empty()) map.warnings.add("", "the background colour is ignored");

    context.readProperties(root, map.file, map.properties);
    if (const std::string type = typeOf(root); context.project.mapClasses.contains(type)) {
        map.classDefaults = context.project.mapClasses[type];
    } else if (!type.empty()) {
        map.warnings.add(
            "",
            fmt::format(
                "the map's class {} has no defaults: no .tiled-project beside or above the map defines it",
                inQuotes(type)));
    }
}

Map read(const std::filesystem::path& file) {
    Limits limits;
    pugi::xml_document document;
    const Node root = loadXml(document, file, "map", limits);
    if (const std::string_view orientation = root.attribute("orientation").as_string("orthogonal");
        orientation != "orthogonal") {
        throw ReadError(fmt::format("it is {}, and only orthogonal maps work", inQuotes(orientation)));
    }

    Map map{.file = file,
            .columns = wholeIn(root, "width"),
            .rows = wholeIn(root, "height"),
            .tileSize = {numberIn(root, "tilewidth"), numberIn(root, "tileheight")}};
    if (map.columns < 1 || map.rows < 1 || map.tileSize.x < 1 || map.tileSize.y < 1) {
        throw ReadError("its width, height, tilewidth and tileheight must each be at least 1");
    }
    ReadContext context{map, limits, readProject(map, limits)};
    readMapSettings(root, context);
    LayerReader(root, context).readAll(root, {}, 0);
    resolveReferences(map);
    return map;
}

}  // namespace

Map readMap(const std::filesystem::path& file) {
    try {
        return read(file);
    } catch (const ReadError& error) {
        throw ReadError(fmt::format("{}: {}", toUtf8(file), error.what()));
    }
}

}  // namespace bullwark::map
