#include <future>
#include <locale>

#include "bullwark/core/random.hpp"
#include "bullwark/map/tmx.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

using namespace bullwark;
using namespace bullwark::map;

namespace {

struct MapReaderFixture : MapFolder {
    Map readBody(std::string_view body, std::string_view attributes = "") const {
        return readMap(save(tmx(body, 16, 9, attributes)));
    }
    Object readObject(std::string_view body) const { return readBody(body).layers.at(0).objects.at(0); }
};

constexpr std::string_view kProjectText = R"({"folders": ["levels"], "propertyTypes": [
    {"name": "Shell", "type": "enum", "storageType": "int", "values": ["plain", "heavy", "twin"]},
    {"name": "Field", "type": "class", "useAs": ["map"], "members": [{"name": "Quota", "type": "int", "value": 7}]},
    {"name": "nest", "type": "class", "useAs": ["object"], "members": [{"name": "egg", "type": "int", "propertyType": "Shell", "value": 2}]}]})";

}  // namespace

TEST_CASE_METHOD(MapReaderFixture, "A polygon has the size and centre of its points") {
    const Object polygon =
        readObject(object("start", 540, 380, "", R"(<polygon points="0,0 200,0 200,200 0,200"/>)"));
    CHECK(polygon.box.centre() == Vec2{640, 480});
    CHECK(polygon.box.width() == 200);
}

TEST_CASE_METHOD(MapReaderFixture, "A quarter turn gives exact bounds") {
    const Rect bounds =
        computeBounds(readObject(object("draught", 384, 192, R"(width="320" height="128" rotation="90")")));
    CHECK(bounds.centre() == Vec2{320, 352});
    CHECK(Vec2{bounds.width(), bounds.height()} == Vec2{128, 320});
}

TEST_CASE_METHOD(MapReaderFixture, "A rectangle and the same polygon have the same bounds at any rotation") {
    Random random(2);
    for (int i = 0; i < 50; ++i) {
        const std::string rotation = fmt::format(R"(rotation="{}")", random.in({-720, 720}));
        const Object box = readObject(object("mud", 50, 70, rotation + R"( width="300" height="100")"));
        const Object polygon =
            readObject(object("mud", 50, 70, rotation, R"(<polygon points="0,0 300,0 300,100 0,100"/>)"));
        CHECK(distance(box.box.centre(), polygon.box.centre()) < 0.01F);
        CHECK(computeBounds(box).left == about(computeBounds(polygon).left));
        CHECK(computeBounds(box).bottom == about(computeBounds(polygon).bottom));
    }
}

TEST_CASE_METHOD(MapReaderFixture, "A sheet is cut by its image's real size, whatever the tileset states") {
    save(makePngHeader(240, 160), "sheet.png");
    const std::string statedSize = GENERATE("", R"(width="160" height="80")", R"(width="800" height="800")");
    const Map map = readBody(fmt::format(
        R"(<tileset firstgid="1" tilewidth="80" tileheight="80" columns="2"><image source="sheet.png" {}/></tileset>
        <layer width="2" height="1"><data encoding="csv">6,7</data></layer>)",
        statedSize));
    REQUIRE(map.pictures.size() == 1);
    CHECK(map.pictures[0].source.centre() == Vec2{200, 120});
    CHECK_THAT(map.warnings.formatLines("").at(0), mentions("tile 6"));
}

TEST_CASE_METHOD(MapReaderFixture, "An image layer and a collection's tile have their image's real size") {
    save(makePngHeader(300, 20), "a.png");
    const Map map = readBody(
        R"(<tileset firstgid="1"><tile id="0"><image source="a.png" width="9" height="9"/></tile></tileset>
        <objectgroup><object gid="1"/></objectgroup><imagelayer><image source="a.png"/></imagelayer>)");
    CHECK(map.layers.at(0).objects.at(0).box.width() == 300);
    CHECK(map.pictures.at(1).source.area() == 6000);
}

TEST_CASE_METHOD(MapReaderFixture, "A tileset's drawing offset moves an object with a class") {
    const Object nest = readObject(
        R"(<tileset firstgid="1"><tileoffset x="20" y="-5"/><tile id="0" type="nest"><image source="a.png" width="10" height="10"/></tile></tileset>
        <objectgroup><object gid="1" x="100" y="100" width="20" height="20"/></objectgroup>)");
    CHECK(nest.box.centre() == Vec2{150, 80});
}

TEST_CASE_METHOD(MapReaderFixture, "A template's file property is relative to the template") {
    save(
        R"(<template><object type="door"><properties><property name="to" type="file" value="../rooms/b.tmx"/></properties></object></template>)",
        "parts/door.tx");
    CHECK(
        readObject(R"(<objectgroup><object template="parts/door.tx"/></objectgroup>)").properties.at("to") ==
        "rooms/b.tmx");
}

TEST_CASE_METHOD(MapReaderFixture,
                 "Class defaults come from a project beside the map, or above it and including it") {
    save(kProjectText, "game.tiled-project");
    const std::string text = tmx(object("nest", 0, 0), 16, 9, R"(class="field")");
    for (const auto* name : {"map.tmx", "levels/forest/map.tmx"}) {
        const Map map = readMap(save(text, name));
        CHECK(map.classDefaults == Properties{{"quota", "7"}});
        CHECK(map.layers.at(0).objects.at(0).classDefaults == Properties{{"egg", "twin"}});
    }
    const Map outside = readMap(save(text, "other/map.tmx"));
    CHECK(outside.classDefaults.empty());
    CHECK_THAT(outside.warnings.formatLines("").at(0), mentions("class 'field' has no defaults"));
}

TEST_CASE_METHOD(MapReaderFixture, "The object types of a Tiled 1.8 project give defaults") {
    save(R"({"objectTypesFile": "types.xml"})", "game.tiled-project");
    save(
        R"(<objecttypes><objecttype name="Nest"><property name="every" type="int" default="4"/></objecttype></objecttypes>)",
        "types.xml");
    CHECK(readObject(object("nest", 0, 0)).classDefaults == Properties{{"every", "4"}});
}

TEST_CASE_METHOD(MapReaderFixture, "A damaged project gives a warning") {
    save(GENERATE("{", "[]", R"({"propertyTypes": [3]})"), "game.tiled-project");
    CHECK_THAT(readBody("").warnings.formatLines("").at(0),
               mentions("'game.tiled-project': its class defaults are ignored"));
}

TEST_CASE_METHOD(MapReaderFixture, "A locale with a decimal comma does not change a map's numbers") {
    struct DecimalComma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale previous = std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
    // On a new thread, where the parser creates its stream under this locale.
    auto result = std::async(std::launch::async, [&] { return readObject(object("nest", 1.5F, 2.25F)); });
    result.wait();
    std::locale::global(previous);
    CHECK(result.get().origin == Vec2{1.5F, 2.25F});
}
