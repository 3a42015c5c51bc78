#include "bullwark/map/lint.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bullwark/map/text.hpp"

namespace bullwark::map {

namespace {

constexpr std::array<std::string_view, 2> kDrawnLayerRoles{"standing", "foreground"};

/// Also matches a duplicated layer, such as "hazards copy".
bool resemblesRole(std::string_view name, std::string_view role) {
    return findSimilarName(name, {&role, 1}) || (name != role && name.contains(role));
}

void warnOfNearMisses(const Layer& layer, std::span<const std::string_view> roles, Inspection& inspection) {
    if (std::ranges::any_of(roles, [&](std::string_view role) { return layer.is(role); })) return;
    for (const std::string_view role : roles) {
        if (resemblesRole(layer.name, role) || resemblesRole(layer.type, role))
            inspection.warn(describe(layer), fmt::format("its name has no effect; did you mean '{}'?", role));
        if (std::ranges::contains(layer.groupNames, role))
            inspection.warn(
                describe(layer),
                fmt::format("its group's name '{}' has no effect; give the layer that name", role));
    }
}

void warnOfLayer(const Map& map, const Layer& layer, bool isRoom, Inspection& inspection) {
    warnOfNearMisses(layer, kDrawnLayerRoles, inspection);
    if (isRoom && !layer.tiles.empty()) warnOfNearMisses(layer, kRoomLayerRoles, inspection);
    for (const std::string_view role : kRoomLayerRoles) {
        const bool hasIgnoredContent =
            !layer.objects.empty() || layer.image.picture != Look::kNone || (!isRoom && !layer.tiles.empty());
        if (layer.is(role) && hasIgnoredContent)
            inspection.warn(describe(layer),
                            fmt::format("the name '{}' has an effect only on a tile layer in a room", role));
    }
    if (std::ranges::any_of(layer.tiles,
                            [&](const Tile& tile) { return !overlaps(map.boxOf(tile, layer), map.area()); }))
        inspection.warn(describe(layer), "tiles outside the map's width and height are ignored");
}

void warnOfObject(const Layer& layer, const Object& object, Inspection& inspection) {
    if (object.type == "note") return;
    const bool isVisible = layer.visible && object.visible;
    if (object.shape == Shape::Text) {
        if (isVisible) inspection.warn(object, "text objects are not drawn");
    } else if (object.type.empty() && object.look.picture == Look::kNone) {
        inspection.warn(object,
                        "it has no class, so it is ignored; set its Class, or 'note' for an annotation");
    }
    const bool isHiddenLight = !isVisible && (object.type == "light" || object.type == "shadow");
    if (!isHiddenLight) inspection.warnOfUnreadProperties(&object);
}

}  // namespace

void warnOfUnusedContent(const Map& map, bool isRoom, Inspection& inspection) {
    inspection.warnOfUnreadProperties(nullptr);
    for (const Layer& layer : map.layers) {
        warnOfLayer(map, layer, isRoom, inspection);
        for (const Object& object : layer.objects) warnOfObject(layer, object, inspection);
    }
}

void warnOfIgnoredGeometry(const Map& map, const Object& object, float maxMarkerSize,
                           Inspection& inspection) {
    if (object.shape == Shape::Polyline) inspection.warn(object, "only the position of this line is used");
    if (object.type != "log" && std::fmod(object.degrees, 360.0F) != 0)
        inspection.warn(object, "the game draws it without its rotation");
    constexpr std::string_view kFixedSize = "resizing has no effect on play: its class has a fixed size";
    if (object.look.picture == Look::kNone) {
        if (std::max(object.box.width(), object.box.height()) > maxMarkerSize)
            inspection.warn(object, kFixedSize);
        return;
    }

    const Rect& source = map.pictures[static_cast<std::size_t>(object.look.picture)].source;
    if (distance({source.width(), source.height()}, {object.box.width(), object.box.height()}) > 2)
        inspection.warn(object, kFixedSize);
    if (object.opacity < 1 || object.look.flips != Flips{})
        inspection.warn(object, "the game draws it without its opacity and flips");
}

void warnUnlessEllipse(const Object& object, Inspection& inspection) {
    if (object.shape != Shape::Ellipse && object.box.area() > 0)
        inspection.warn(object, "it is not an ellipse, so the ellipse within its bounds is used");
}

}  // namespace bullwark::map
