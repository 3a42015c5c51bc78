#include "bullwark/map/tmx.hpp"

#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "bullwark/core/random.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

using namespace bullwark;
using namespace bullwark::map;

namespace {

constexpr std::string_view kSheet =
    R"(<tileset firstgid="1" tilewidth="16" tileheight="16" margin="1" spacing="2" columns="2">
    <image source="art/sheet.png" width="36" height="36"/>
    <tile id="1" class="Spike"><properties><property name="harm" value="2"/></properties></tile></tileset>)";

std::string withData(std::string_view data) {
    return tmx(fmt::format(R"({}<layer name="Ground" width="2" height="2">{}</layer>)", kSheet, data), 2, 2);
}

}  // namespace

TEST_CASE_METHOD(MapFolder, "Every way of storing a layer gives the same tiles") {
    const std::string data = GENERATE(
        as<std::string>{}, "<data encoding=\"csv\">\r\n1,0,\r\n2147483650,4\r\n</data>",
        R"(<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="4"/></data>)",
        R"(<data encoding="base64"> AQAAAAAAAAACAACABAAAAA== </data>)",
        R"(<data encoding="base64" compression="zlib">eJxjZIAAJgaGBhYgDQACwACI</data>)",
        R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgAAmBoYGFiANAHz6cj4QAAAA</data>)",
        R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAAAAAACAACABAAAAA==</data>)");
    const Map map = readMap(save("\xef\xbb\xbf" + withData(data)));
    REQUIRE(map.layers.size() == 1);
    CHECK(map.layers[0].is("ground"));
    CHECK(map.layers[0].tiles == std::vector<Tile>{{0, 0, {0}}, {0, 1, {1, {.across = true}}}, {1, 1, {2}}});
    CHECK(map.pictures.at(2).image == path() / "art" / "sheet.png");
    CHECK(map.pictures.at(2).source.centre() == Vec2{27, 27});
}

TEST_CASE_METHOD(MapFolder, "An infinite map's chunks keep their places, and a layer may have none") {
    const Map map = readMap(save(tmx(
        R"(<layer><data encoding="csv"><chunk x="-2" y="16" width="2" height="1">0,9</chunk></data></layer>
        <layer><data encoding="csv"/></layer>)",
        4, 4, R"(infinite="1")")));
    CHECK(map.layers.at(0).tiles == std::vector<Tile>{{-1, 16}});
    CHECK(map.layers.at(1).tiles.empty());
}

TEST_CASE_METHOD(MapFolder, "Groups pass on their offset, opacity and visibility") {
    const Map map = readMap(save(tmx(R"(<group offsetx="10" opacity="0.5" visible="0"><group offsety="-4">
        <objectgroup offsetx="1" opacity="0.5"><object id="3" class="Door" x="100" y="50" width="20" height="10"/></objectgroup>
        <imagelayer repeatx="1"><image source="sky.png" width="8" height="8"/></imagelayer></group></group>)")));
    const Layer& layer = map.layers.at(0);
    CHECK(layer.opacity == 0.25F);
    CHECK_FALSE(layer.visible);
    CHECK(layer.objects.at(0).type == "door");
    CHECK(layer.objects.at(0).box.centre() == Vec2{121, 51});
    CHECK(map.layers.at(1).repeatsAcross);
    CHECK(map.layers.at(1).offset == Vec2{10, -4});
}

TEST_CASE_METHOD(MapFolder, "An object takes what it lacks from its template, and then from its tile") {
    save(std::string(kSheet), "sets/set.tsx");
    save(R"(<template><tileset firstgid="5" source="../sets/set.tsx"/><object gid="6" width="32" height="32">
        <properties><property name="Speed" value="1"/><property name="note">two
lines</property></properties></object></template>)",
         "parts/spike.tx");
    const Map map =
        readMap(save(tmx(R"(<objectgroup><object template="parts\spike.tx" x="0" y="100" width="64">
        <properties><property name="speed" value="9"/></properties></object></objectgroup>)")));
    const Object& spike = map.layers.at(0).objects.at(0);
    CHECK(spike.type == "spike");
    CHECK(spike.box.centre() == Vec2{32, 84});
    CHECK(spike.properties == Properties{{"harm", "2"}, {"note", "two\nlines"}, {"speed", "9"}});
    CHECK(map.pictures.at(0).image == path() / "sets" / "art" / "sheet.png");
}

TEST_CASE_METHOD(MapFolder, "A turned line's corners are where Tiled shows them") {
    const Map map =
        readMap(save(tmx(object("wall", 10, 20, R"(rotation="90")", R"(<polyline points="0,0 100,0"/>)"))));
    CHECK(distance(map.layers.at(0).objects.at(0).points.at(1), {10, 120}) < 0.1F);
}

TEST_CASE_METHOD(MapFolder, "A map that cannot be read is refused with its file and the cause") {
    std::string nested;
    for (int i = 0; i < 40; ++i) nested = fmt::format("<group>{}</group>", nested);
    const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
        {"", "not sound XML"},
        {"\xef\xbb\xbf {\"width\": 3}", "save maps as TMX"},
        {"<tileset/>", "where a map should be"},
        {R"(<map orientation="isometric"/>)", "only orthogonal maps work"},
        {R"(<map orientation="hexagonal"/>)", "only orthogonal maps work"},
        {tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)"), "gone.tsx"},
        {tmx(R"(<objectgroup><object id="4" template="gone.tx"/></objectgroup>)"), "object 4: template"},
        {tmx(R"(<objectgroup><object x="1,5"/></objectgroup>)"), "'1,5'"},
        {tmx(R"(<objectgroup><object x="nan"/></objectgroup>)"), "'nan'"},
        {withData(R"(<data encoding="csv">1,2,3</data>)"), "layer 'Ground': it has 3 cells"},
        {withData(R"(<data encoding="csv">1,2,3,-4</data>)"), "'-4'"},
        {withData(R"(<data encoding="base64">AQ?A</data>)"), "damaged"},
        {withData(
             R"(<data encoding="base64" compression="zlib">eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB</data>)"),
         "not of the layer's size"},
        {withData(R"(<data encoding="base64" compression="lz4"/>)"), "'lz4'"},
        {tmx(R"(<layer><data encoding="base64" compression="zstd"/></layer>)", 900'000, 900'000),
         "more than 8000000 cells"},
        {tmx(nested), "nest more than 32 deep"},
    }));
    CHECK_THROWS_WITH(readMap(save(text)), mentions("map.tmx: ") && mentions(cause));
}

TEST_CASE_METHOD(MapFolder, "Damage anywhere in a map is either harmless or refused") {
    const std::string whole =
        withData(R"(<data encoding="base64" compression="zlib">eJxjZIAAJgaGBhYgDQACwACI</data>)");
    Random random(5);
    int refused = 0;
    for (int i = 0; i < 300; ++i) {
        std::string text = whole;
        text[static_cast<std::size_t>(random.below(static_cast<int>(text.size())))] =
            random.oneOf(std::string_view("09-<\"e ="));
        try {
            const Map map = readMap(save(text));
            REQUIRE(map.columns > 0);
        } catch (const ReadError&) {
            ++refused;
        }
    }
    CHECK(refused > 100);
}

TEST_CASE_METHOD(MapFolder,
                 "Objects are drawn in order of their own y, and an image keeps its transparent colour") {
    const Map map = readMap(save(tmx(
        R"(<objectgroup><object id="1" y="20" height="5"/><object id="2" y="10" height="90"/></objectgroup>
        <imagelayer><image source="sky.png" trans="ff00ff" width="8" height="8"/></imagelayer>)")));
    CHECK(map.layers.at(0).objects.at(0).id == 2);
    CHECK(map.pictures.at(0).clear == Colour{255, 0, 255});
}
