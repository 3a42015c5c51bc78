#include "bullwark/map/content_hash.hpp"

#include <string_view>

#include "bullwark/core/files.hpp"
#include "bullwark/core/hash.hpp"

namespace bullwark::map {

namespace {

void addProperties(Hasher& hasher, const Properties& properties) {
    hasher.add(properties.size());
    for (const auto& [name, value] : properties) hasher.add(std::string_view(name), std::string_view(value));
}

std::uint64_t computePictureHash(const Picture& picture) {
    Hasher hasher;
    hasher.add(std::string_view(toUtf8(picture.image.filename())), picture.source);
    return hasher.value();
}

}  // namespace

std::uint64_t computeContentHash(const Map& map) {
    std::vector<std::uint64_t> pictureHashes;
    pictureHashes.reserve(map.pictures.size());
    for (const Picture& picture : map.pictures) pictureHashes.push_back(computePictureHash(picture));
    Hasher hasher;
    const auto addLook = [&](Look look) {
        hasher.add(look.picture == Look::kNone ? 0 : pictureHashes[static_cast<std::size_t>(look.picture)],
                   look.flips.across, look.flips.down, look.flips.diagonal);
    };

    hasher.add(map.columns, map.rows, map.tileSize);
    addProperties(hasher, map.properties);
    addProperties(hasher, map.classDefaults);
    for (const Layer& layer : map.layers) {
        hasher.add(std::string_view(layer.name), std::string_view(layer.type), layer.offset,
                   layer.tiles.size(), layer.objects.size());
        addLook(layer.image);
        for (const Tile& tile : layer.tiles) {
            hasher.add(tile.column, tile.row);
            addLook(tile.look);
        }
        for (const Object& object : layer.objects) {
            hasher.add(std::string_view(object.name), std::string_view(object.type), object.shape, object.box,
                       object.degrees);
            for (const Vec2 point : object.points) hasher.add(point);
            addLook(object.look);
            addProperties(hasher, object.properties);
            addProperties(hasher, object.classDefaults);
        }
    }
    return hasher.value();
}

}  // namespace bullwark::map
