#include "bullwark/map/tilesets.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "bullwark/core/files.hpp"
#include "bullwark/map/text.hpp"

namespace bullwark::map {

namespace {

constexpr Gid kAcrossBit = 1U << 31U;
constexpr Gid kDownBit = 1U << 30U;
constexpr Gid kDiagonalBit = 1U << 29U;
constexpr Gid kNumberBits = (1U << 28U) - 1;  // The fourth flag turns hexagons, and may be left over.

Vec2 anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto share = [](bool low, bool high) { return 0.5F + (high ? 0.5F : 0) - (low ? 0.5F : 0); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// Empty if the image has no such tile. Tiled derives the column count from the image, whatever the file
/// states.
Rect findSheetCell(Node tileset, Gid index, const Picture& sheet) {
    const Vec2 size{numberIn(tileset, "tilewidth"), numberIn(tileset, "tileheight")};
    const float margin = numberIn(tileset, "margin");
    const Vec2 stride = size + Vec2{1, 1} * numberIn(tileset, "spacing");
    const auto countCells = [&](float Vec2::* axis, float length) {
        const float count = std::floor((length - margin - size.*axis) / std::max(stride.*axis, 1.0F)) + 1;
        // An image that cannot be read keeps its tiles, so that drawing one reports it.
        return static_cast<Gid>(std::clamp(count, sheet.imageSize ? 0.0F : 1.0F, Limits::kMagnitude));
    };
    const Gid columnCount = countCells(&Vec2::x, sheet.source.right);
    if (columnCount == 0) return {};
    const Gid row = index / columnCount;
    if (sheet.imageSize && row >= countCells(&Vec2::y, sheet.source.bottom)) return {};
    return Rect{0, 0, size.x, size.y}.moved({margin + static_cast<float>(index % columnCount) * stride.x,
                                             margin + static_cast<float>(row) * stride.y});
}

Rect readSubRectangle(Node tile, const Picture& image) {
    return Rect{0, 0, numberIn(tile, "width", image.source.right),
                numberIn(tile, "height", image.source.bottom)}
        .moved({numberIn(tile, "x"), numberIn(tile, "y")});
}

std::string describeTileset(Node tileset) {
    return "tileset " + inQuotes(tileset.attribute("name").value());
}

}  // namespace

Tilesets::Tilesets(Node owner, const std::filesystem::path& file, ReadContext& context) : context_(context) {
    Limits& limits = context.limits;
    for (const Node entry : owner.children("tileset")) {
        limits.tilesets.spend(1);
        Tileset& tileset = byFirstGid_[parseGid(entry.attribute("firstgid").as_string("1"))];
        const std::string_view source = entry.attribute("source").value();
        tileset.file = source.empty() ? file : fileNamedBy(file, source);
        tileset.definitions.clear();
        try {
            tileset.root =
                source.empty() ? entry : loadXml(tileset.document, tileset.file, "tileset", limits);
            for (const Node tile : tileset.root.children("tile")) {
                tileset.definitions[parseGid(tile.attribute("id").value())] = tile;
            }
        } catch (const ReadError& error) {
            throw ReadError(fmt::format("tileset {}: {}", toUtf8(tileset.file), error.what()));
        }
    }
}

TileFacts Tilesets::factsOf(Gid gid) {
    const auto [entry, isNew] = known_.try_emplace(gid & kNumberBits);
    if (isNew) entry->second = lookUp(entry->first);
    TileFacts facts = entry->second;
    facts.look.flips = {(gid & kAcrossBit) != 0, (gid & kDownBit) != 0, (gid & kDiagonalBit) != 0};
    return facts;
}

TileFacts Tilesets::lookUp(Gid number) {
    Map& map = context_.map;
    context_.limits.pictures.spend(1);
    const auto after = byFirstGid_.upper_bound(number);
    if (after == byFirstGid_.begin()) {
        map.warnings.add(fmt::format("tile {}", number), "it is in no tileset, so it is not drawn");
        return {};
    }
    const auto& [firstGid, tileset] = *std::prev(after);
    const Node offset = tileset.root.child("tileoffset");
    TileFacts facts{.file = &tileset.file,
                    .offset = {numberIn(offset, "x"), numberIn(offset, "y")},
                    .anchor = anchorOf(tileset.root.attribute("objectalignment").value())};
    if (const auto found = tileset.definitions.find(number - firstGid); found != tileset.definitions.end())
        facts.definition = found->second;
    warnOfIgnoredFeatures(tileset, facts.definition);

    const bool isSheet = !tileset.root.child("image").empty();
    const Node image = (isSheet ? tileset.root : facts.definition).child("image");
    Picture picture = context_.readPicture(image, tileset.file);
    picture.offset = facts.offset;
    picture.source = isSheet ? findSheetCell(tileset.root, number - firstGid, picture)
                             : readSubRectangle(facts.definition, picture);
    if (std::string_view(image.attribute("source").value()).empty() || picture.source.area() <= 0) {
        map.warnings.add(fmt::format("tile {}", number - firstGid),
                         fmt::format("{} has no image file with this tile, so it is not drawn",
                                     describeTileset(tileset.root)));
        return facts;
    }
    facts.size = {picture.source.width(), picture.source.height()};
    facts.look.picture = static_cast<int>(map.pictures.size());
    map.pictures.push_back(std::move(picture));
    return facts;
}

void Tilesets::warnOfIgnoredFeatures(const Tileset& tileset, Node definition) {
    const std::string subject = describeTileset(tileset.root);
    const auto warnIf = [&](bool condition, std::string_view cause) {
        if (condition) context_.map.warnings.add(subject, cause);
    };
    warnIf(tileset.root.attribute("tilerendersize").value() == std::string_view("grid"),
           "the tile render size is ignored: tiles are drawn at their own size");
    warnIf(tileset.root.attribute("fillmode").value() == std::string_view("preserve-aspect-fit"),
           "the fill mode is ignored: resized tiles are stretched");
    warnIf(!definition.child("animation").empty(), "tile animations are ignored");
    warnIf(!definition.child("objectgroup").child("object").empty(),
           "the collision shapes of tiles are ignored");
    context_.warnOfProperties(tileset.root, subject);
}

}  // namespace bullwark::map
