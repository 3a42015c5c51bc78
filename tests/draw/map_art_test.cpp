#include "bullwark/draw/map_art.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "bullwark/draw/recolour.hpp"
#include "bullwark/draw/resample.hpp"
#include "bullwark/map/tmx.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/maps.hpp"

using namespace bullwark;

TEST_CASE("Flips are applied as Tiled applies them: the diagonal first") {
    const std::vector<std::uint32_t> pixels{0xff000001, 0xff000002, 0xff000003,
                                            0xff000004, 0xff000005, 0xff000006};
    const Frame quarterTurn{
        .source = {0, 0, 3, 2}, .box = {0, 0, 2, 3}, .flips = {.across = true, .diagonal = true}};
    CHECK(resample(quarterTurn, pixels, 1).pixels ==
          std::vector<std::uint32_t>{0xff000004, 0xff000001, 0xff000005, 0xff000002, 0xff000006, 0xff000003});
}

TEST_CASE("Tiles stay solid to their edges at any scale, so that no seam shows") {
    const std::vector<std::uint32_t> pixels(16, 0xff336699);
    const Bitmap bitmap =
        resample({.source = {0, 0, 4, 4}, .box = {0, 0, 80, 80}, .abuts = true}, pixels, 1366.0F / 1280);
    CHECK(bitmap.area == PixelRect{0, 0, 86, 86});
    CHECK(std::ranges::count(bitmap.pixels, 0xff336699) == std::ssize(bitmap.pixels));
}

TEST_CASE("A dye changes the bull's blue, and leaves his horns and scarf") {
    std::array<std::uint32_t, 3> pixels{0xff4796ea, 0xfffff2d2, 0x80f0444a};
    recolour(pixels, 1);
    CHECK((pixels[0] >> 16U & 0xffU) == 0xea);
    CHECK(pixels[1] == 0xfffff2d2);
    CHECK(pixels[2] == 0x80f0444a);
}

namespace {

/// Paints a map whose every picture is plain grey, and gives the pixel at a place.
struct GreyMap : MapFolder {
    Colour colourAt(const std::string& layers, Vec2 place) {
        save("", "sky.png");
        const map::Map map = map::readMap(save(tmx(layers)));
        map::Inspection inspection(map);
        const MapArt art(map, 1, inspection, {});
        inspection.finish();
        Canvas canvas(bakedAtlas(), {});
        art.behind().draw(canvas);
        const auto& panel = std::get<Sprite>(*std::ranges::find_if(canvas.list(), [&](const auto& command) {
            return std::get<Sprite>(command).box().contains(place);
        }));

        PackedPicture piece;
        const Bitmap painted = panel.frame->sheet->mural->paint(
            *panel.frame, 1, [&](const Frame& frame) -> const PackedPicture& {
                const auto count = static_cast<std::size_t>(frame.source.width) *
                                   static_cast<std::size_t>(frame.source.height);
                return piece = {resample(frame, std::vector<std::uint32_t>(count, 0xff646464), 1),
                                frame.additive};
            });
        const Vec2 within = place - panel.at;
        return colourOf(painted.pixels.at(
            static_cast<std::size_t>(within.y * static_cast<float>(painted.area.width) + within.x)));
    }

    static std::string sky(std::string_view attributes = "") {
        return fmt::format(
            R"(<imagelayer repeatx="1" offsetx="100" {}><image source="sky.png" width="400" height="90"/></imagelayer>)",
            attributes);
    }

    /// Centred on 200, 40.
    static std::string pool(std::string_view type, std::string_view colour) {
        return fmt::format(R"(<objectgroup><object type="{}" x="100" y="0" width="200" height="80"><ellipse/>
            <properties><property name="colour" value="{}"/></properties></object></objectgroup>)",
                           type, colour);
    }
};

constexpr Colour kGrey{100, 100, 100};

}  // namespace

TEST_CASE_METHOD(GreyMap, "A repeated image covers the map's width, and no more than its own height") {
    CHECK(colourAt(sky(), {5, 5}) == kGrey);
    CHECK(colourAt(sky(), {1000, 89}) == kGrey);
    CHECK(colourAt(sky(), {1000, 90}) != kGrey);
}

TEST_CASE_METHOD(GreyMap, "A layer's tint multiplies its pictures, with its group's") {
    CHECK(colourAt(R"(<group tintcolor="#ff80ff">)" + sky(R"(tintcolor="#ff0080ff")") + "</group>", {5, 5}) ==
          Colour{0, 25, 100});
}

TEST_CASE_METHOD(GreyMap, "Lights and shadows are strongest at their centres, and end at their edges") {
    CHECK(colourAt(sky() + pool("light", "#ff0000"), {200, 40}) == Colour{230, 100, 100});
    CHECK(colourAt(sky() + pool("shadow", "#ff008000"), {200, 40}) == Colour{0, 50, 0});
    CHECK(colourAt(sky() + pool("light", "#ff0000"), {304, 40}) == kGrey);
    CHECK_THROWS_WITH(colourAt(pool("light", "red"), {}), mentions("its 'colour' is 'red'"));
}

TEST_CASE_METHOD(GreyMap, "An object's opacity multiplies its layer's") {
    const std::string object =
        R"(<tileset firstgid="1"><tile id="0"><image source="sky.png" width="10" height="10"/></tile></tileset>
        <objectgroup opacity="0.5" tintcolor="#000000"><object gid="1" y="10" opacity="0.2"/></objectgroup>)";
    CHECK(colourAt(sky() + object, {5, 5}) == Colour{90, 90, 90});
}

TEST_CASE_METHOD(MapFolder, "A missing image is named") {
    const map::Map map = map::readMap(save(tmx(GreyMap::sky())));
    map::Inspection missing(map);
    const MapArt art(map, 1, missing, {});
    CHECK_THROWS_WITH(missing.finish(), mentions("sky.png is missing"));
}

TEST_CASE_METHOD(GreyMap, "A tileset's offset is stretched with an object") {
    const std::string doubled =
        R"(<tileset firstgid="1"><tileoffset x="20" y="0"/><tile id="0"><image source="sky.png" width="10" height="10"/></tile></tileset>
        <objectgroup><object gid="1" x="0" y="20" width="20" height="20"/></objectgroup>)";
    CHECK(colourAt(doubled, {39, 5}) != kGrey);
    CHECK(colourAt(doubled, {40, 5}) == kGrey);
}
