#include "bullwark/draw/map_art.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "bullwark/core/files.hpp"
#include "bullwark/map/image_header.hpp"
#include "bullwark/map/text.hpp"

namespace bullwark {

namespace {

constexpr float kLargestSide = 4096;
constexpr std::size_t kMostSprites = 50'000;
constexpr float kMostArea = 40e6;  // Of all different pictures together. Each takes memory at its drawn size.

constexpr float kMaxImageArea = 300e6;  // Of all image files together, which are decoded whole.

/// A quarter turn clockwise, as flips.
map::Flips turnedOnce(map::Flips flips) {
    return {.across = !flips.down, .down = flips.across, .diagonal = !flips.diagonal};
}

/// The order shows where tiles are larger than the grid.
std::vector<map::Tile> sortForDrawing(std::vector<map::Tile> tiles, map::Flips order) {
    const auto getKey = [&](const map::Tile& tile) {
        return std::pair{order.down ? -tile.row : tile.row, order.across ? -tile.column : tile.column};
    };
    if (!std::ranges::is_sorted(tiles, {}, getKey)) std::ranges::stable_sort(tiles, {}, getKey);
    return tiles;
}

}  // namespace

class MapArt::Builder {
public:
    Builder(MapArt& art, const map::Map& map, float scale, map::Inspection& inspection,
            const CheckImage& checkImage)
        : art_(art), map_(map), scale_(scale), inspection_(inspection), checkImage_(checkImage) {}

    void add(const map::Layer& layer) {
        if (layer.image.picture != map::Look::kNone) addImage(layer);
        for (const map::Tile& tile : sortForDrawing(layer.tiles, map_.renderOrder)) {
            if (tile.look.picture == map::Look::kNone) continue;
            // A tile larger than the grid stands on its cell's bottom left corner.
            const Rect cell = map_.boxOf(tile, layer).moved(pictureOf(tile.look).offset);
            const Vec2 size = sizeOf(tile.look);
            place(layer, {tile.look, {cell.left, cell.bottom - size.y, cell.left + size.x, cell.bottom}});
        }
        for (const map::Object& object : layer.objects) {
            if (object.visible && object.type.empty() && object.look.picture != map::Look::kNone)
                place(layer, readPlacement(object));
        }
    }

    void addObjectFrame(const map::Object& object) {
        const Frame* frame = makeFrame(readPlacement(object), {});
        if (frame != nullptr) {
            Frame centred = *frame;
            centred.box = Rect::around({}, {frame->box.width(), frame->box.height()});
            centred.abuts = false;
            centred = keyed(centred);
            frame = &art_.frames_.try_emplace(centred.key, centred).first->second;
        }
        art_.objectFrames_.push_back(frame);
    }

    /// The ground is painted once, and the other two planes in every frame.
    void warnOfOverdraw() {
        const auto countCoverings = [&](const std::vector<Sprite>& plane) {
            const Rect area = map_.area().scaled({scale_, scale_});
            float drawnArea = 0;
            for (const Sprite& sprite : plane) drawnArea += sprite.box().intersection(area).area();
            return drawnArea / area.area();
        };
        if (countCoverings(behind_) > 300 ||
            countCoverings(art_.standing_) + countCoverings(art_.foreground_) > 10)
            inspection_.warn("", "its pictures cover the map so many times over that it will draw slowly");
    }

    std::vector<Sprite> takeBehind() { return std::move(behind_); }

private:
    struct Placement {
        map::Look look{};
        Rect box{};
        float opacity = 1;
    };

    const map::Picture& pictureOf(map::Look look) const {
        return map_.pictures[static_cast<std::size_t>(look.picture)];
    }

    Vec2 sizeOf(map::Look look) const {
        const Rect& source = pictureOf(look).source;
        return look.flips.diagonal ? Vec2{source.height(), source.width()}
                                   : Vec2{source.width(), source.height()};
    }

    void addImage(const map::Layer& layer) {
        const Vec2 size = sizeOf(layer.image);
        if (std::min(size.x, size.y) < 1) {
            inspection_.complain(
                fmt::format("it gives no size for {}", toUtf8(pictureOf(layer.image).image)));
            return;
        }
        const auto starts = [](bool repeats, float offset, float side, float end) {
            if (!repeats) return std::vector{offset};
            std::vector<float> all{offset - side * std::ceil(offset / side)};
            while (all.back() + side < std::min(end, kLargestSide * 2)) all.push_back(all.back() + side);
            return all;
        };
        for (const float y : starts(layer.repeatsDown, layer.offset.y, size.y, map_.area().bottom)) {
            for (const float x : starts(layer.repeatsAcross, layer.offset.x, size.x, map_.area().right)) {
                place(layer, {layer.image, Rect{0, 0, size.x, size.y}.moved({x, y})});
            }
            if (full_) return;
        }
    }

    Placement readPlacement(const map::Object& object) {
        const float quarters = object.degrees / 90;
        if (std::abs(quarters - std::round(quarters)) > 0.01F)
            inspection_.warn(object, "its rotation is rounded to a quarter turn");
        map::Look look = object.look;
        Vec2 size{object.box.width(), object.box.height()};
        for (long turns = (std::lround(quarters) % 4 + 4) % 4; turns > 0; --turns) {
            look.flips = turnedOnce(look.flips);
            size = {size.y, size.x};
        }
        return {look, Rect::around(object.box.centre(), size), object.opacity};
    }

    void place(const map::Layer& layer, Placement placement) {
        placement.opacity *= layer.opacity;
        if (const Frame* frame = makeFrame(placement, layer.tint))
            planeOf(layer).push_back({frame, Vec2{placement.box.left, placement.box.top} * scale_});
    }

    /// Null if it is outside the map, or past a limit.
    const Frame* makeFrame(const Placement& placement, Colour layerTint) {
        const auto& [look, box, opacity] = placement;
        const map::Picture& picture = pictureOf(look);
        if (full_ || !overlaps(box, map_.area())) return nullptr;
        if (std::max({box.width(), box.height(), picture.source.right, picture.source.bottom}) >
                kLargestSide ||
            ++sprites_ > kMostSprites || area_ > kMostArea) {
            full_ = true;
            inspection_.complain(fmt::format(
                "it draws too much: the limits are {} pictures, {} pixels a side and {} pixels in all",
                kMostSprites, kLargestSide, kMostArea));
            return nullptr;
        }

        const auto& [sheet, density] = sheetOf(picture);
        const auto pixels = [factor = density](float units) { return static_cast<int>(units * factor); };
        const Rect& source = picture.source;
        // Faded once here, it is not faded in every frame.
        const Colour tint = layerTint * Colour{.alpha = static_cast<std::uint8_t>(rounded(opacity * 255))};
        const Frame frame =
            keyed({.sheet = sheet,
                   .source = {pixels(source.left), pixels(source.top), std::max(1, pixels(source.width())),
                              std::max(1, pixels(source.height()))},
                   .box = {0, 0, std::max(1.0F, box.width() * scale_), std::max(1.0F, box.height() * scale_)},
                   .flips = look.flips,
                   .tint = tint,
                   .abuts = true});
        const auto [kept, isNew] = art_.frames_.try_emplace(frame.key, frame);
        if (isNew) area_ += std::max(box.area(), source.area());

        return &kept->second;
    }

    std::vector<Sprite>& planeOf(const map::Layer& layer) {
        if (layer.is("foreground")) return art_.foreground_;
        return layer.is("standing") ? art_.standing_ : behind_;
    }

    /// Returns the sheet and its pixels per map pixel.
    std::pair<const Sheet*, float> sheetOf(const map::Picture& picture) {
        const auto [entry, isNew] = art_.sheets_.try_emplace({picture.image, picture.clear});
        Sheet& sheet = entry->second;
        if (isNew) {
            sheet = sheetAt(chooseImage(picture), picture.clear);
            sheet.isEditable = true;
        }
        const float density = sheet.image == picture.image ? 1 : 2;
        if (isNew)
            validateImage(sheet.image,
                          picture.imageSize.transform([&](Vec2 size) { return size * density; }));
        return {&sheet, density};
    }

    /// NAME@2x beside an image is the same picture with twice the pixels, for sharper play.
    std::filesystem::path chooseImage(const map::Picture& picture) {
        std::filesystem::path doubled = picture.image.parent_path() / picture.image.stem();
        (doubled += "@2x") += picture.image.extension();
        if (std::error_code error; !std::filesystem::exists(doubled, error)) return picture.image;

        const auto header = map::readImageHeader(doubled);
        if (header && (!picture.imageSize || header->size == *picture.imageSize * 2)) return doubled;
        inspection_.warn(map::inQuotes(toUtf8(doubled.filename())),
                         "it is ignored, because it is not twice the size of the image beside it");
        return picture.image;
    }

    void validateImage(const std::filesystem::path& image, std::optional<Vec2> size) {
        imageArea_ += size ? size->x * size->y : 0;
        if (imageArea_ > kMaxImageArea) {
            full_ = true;
            inspection_.complain(fmt::format("with {}, its image files have more than {} pixels",
                                             toUtf8(image), kMaxImageArea));
            return;
        }
        try {
            if (std::error_code error; !std::filesystem::is_regular_file(image, error))
                throw std::runtime_error(fmt::format("the image {} is missing", toUtf8(image)));
            if (checkImage_) checkImage_(image);
            if (!size)
                inspection_.warn(map::inQuotes(toUtf8(image.filename())),
                                 "its stated size is assumed, because the image is not a PNG or JPEG file");
        } catch (const std::runtime_error& error) {
            inspection_.complain(error.what());
        }
    }

    MapArt& art_;
    const map::Map& map_;
    float scale_;
    map::Inspection& inspection_;
    const CheckImage& checkImage_;
    std::vector<Sprite> behind_;
    std::size_t sprites_ = 0;
    float area_ = 0;
    float imageArea_ = 0;
    bool full_ = false;
};

MapArt::MapArt(const map::Map& map, float scale, map::Inspection& inspection, const CheckImage& checkImage,
               std::span<const map::Object* const> picturedObjects) {
    Builder builder(*this, map, scale, inspection, checkImage);
    for (const map::Layer& layer : map.layers) {
        if (layer.visible) builder.add(layer);
    }
    for (const map::Object* object : picturedObjects) builder.addObjectFrame(*object);
    builder.warnOfOverdraw();
    const Vec2 size{std::min(map.area().right * scale, kLargestSide),
                    std::min(map.area().bottom * scale, kLargestSide)};
    behind_ = std::make_unique<Mural>(size, builder.takeBehind(), readLighting(map, scale, inspection));
}

void MapArt::stand(Canvas& canvas) const {
    constexpr float kFootShare = 0.85F;  // The lowest part of a picture is the ground in front of its foot.
    for (const Sprite& sprite : standing_) {
        canvas.stand({sprite, sprite.at.y + sprite.frame->box.height() * kFootShare, 0.02F});
    }
}

void MapArt::drawForeground(Canvas& canvas) const {
    for (const Sprite& sprite : foreground_) canvas.add(sprite);
}

}  // namespace bullwark
