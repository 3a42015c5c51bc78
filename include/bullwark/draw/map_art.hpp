#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bullwark/draw/canvas.hpp"
#include "bullwark/draw/mural.hpp"
#include "bullwark/map/inspection.hpp"

namespace bullwark {

/// Throws if an image file cannot be decoded. Only the platform can tell.
using CheckImage = std::function<void(const std::filesystem::path&)>;

/// Whether an object means nothing to the rules of any game.
inline bool isScenery(const map::Object& object) {
    return object.type.empty() || object.type == "note" || isLighting(object);
}

/// A map's tiles, images and untyped tile objects, ready to draw. Typed objects are the game's to show.
class MapArt {
public:
    /// `scale` is in screen units to one of the map's. Without `checkImage`, images are taken to be sound.
    /// `picturedObjects` are tile objects with a class whose own pictures the game draws.
    MapArt(const map::Map& map, float scale, map::Inspection& inspection, const CheckImage& checkImage,
           std::span<const map::Object* const> picturedObjects = {});
    MapArt(const MapArt&) = delete;
    MapArt& operator=(const MapArt&) = delete;

    /// All layers but the two below.
    const Mural& behind() const { return *behind_; }
    /// The picture of one of `picturedObjects`, anchored at its centre. Null if it lies outside the map.
    const Frame* getObjectFrame(std::size_t index) const { return objectFrames_.at(index); }
    /// The layer "standing", among the cast.
    void stand(Canvas& canvas) const;
    /// The layer "foreground".
    void drawForeground(Canvas& canvas) const;

private:
    class Builder;

    std::map<std::pair<std::filesystem::path, std::optional<Colour>>, Sheet> sheets_;
    std::map<std::uint64_t, Frame> frames_;
    std::unique_ptr<const Mural> behind_;
    std::vector<Sprite> standing_;
    std::vector<Sprite> foreground_;
    std::vector<const Frame*> objectFrames_;
};

}  // namespace bullwark
