#include <algorithm>

#include <fmt/ranges.h>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/ground.hpp"
#include "bullwark/mode/words.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

using namespace bullwark;
using namespace bullwark::campaign;

namespace {

std::string makeLine(std::string_view type, std::string_view points, std::string_view attributes = "") {
    return object(type, 0, 0, attributes, fmt::format(R"(<polyline points="{}"/>)", points));
}

/// Divides the field from top to bottom.
std::string makeGate(int x, std::string_view name) {
    return makeLine("gate", fmt::format("{0},100 {0},800", x), fmt::format(R"(name="{}")", name));
}

std::string makePlate(float x, std::string_view gateName) {
    return object("plate", x, 650, "", properties({{"opens", gateName}}));
}

/// An object at 1180, 680, walled into that corner.
std::string makeEnclosed(std::string_view type) {
    return object(type, 1180, 680) + makeLine("wall", "1040,800 1040,560 1300,560");
}

struct FieldFixture : MapFolder {
    Level load(std::string_view body, std::string_view attributes = "") const {
        return loadLevel(save(makeField(body, attributes)));
    }

    std::string getProblems(std::string_view body) const {
        try {
            load(body);
        } catch (const map::Unplayable& error) {
            return fmt::to_string(fmt::join(error.problems, "\n"));
        }
        return {};
    }
};

}  // namespace

TEST_CASE_METHOD(FieldFixture, "A field that cannot be won is refused, and the cause is named") {
    const auto [body, cause] = GENERATE(table<std::string, std::string>({
        {makeNest() + makeGate(850, "a") + makePlate(1000, "a"), "('plate'): the bull cannot reach"},
        {makeNest() + makeGate(850, "a") + makePlate(1000, "a") + object("boulder", 1200, 650),
         "('plate'): the bull cannot reach"},
        {makeNest() + makeGate(700, "a") + makeGate(950, "b") + makePlate(400, "b") + makePlate(820, "a"),
         "('plate'): the bull cannot reach"},
        {makeNest() + makeGate(850, "a") + object("plate", 500, 20, "", properties({{"opens", "a"}})),
         "('plate'): the bull cannot reach"},
        {makeNest() + object("toadskn", 800, 300), "did you mean 'toadskin'?"},
        {makeNest() + object("toad_king", 800, 300) + makeEnclosed("boulder"), "can bring no boulder"},
        {makeNest() + object("elder", 800, 300) + makeEnclosed("stone"), "can reach no stone"},
        {makeNest() + object("spider_queen", 800, 300) + makeEnclosed("pod"), "can reach no pod"},
        {makeNest() + object("pod", 800, 300) + makeEnclosed("spider_queen"), "the bull cannot reach it"},
        {makeNest("cold") + makeEnclosed("brazier"), "cannot be brought to a brazier"},
        {makeNest("cold") + makeNest() + makeEnclosed("brazier"), "cannot be brought to a brazier"},
    }));
    CHECK_THAT(getProblems(body), mentions(cause));
}

TEST_CASE_METHOD(FieldFixture, "A field that can be won in an unusual way is accepted") {
    const std::string body = GENERATE(
        makeNest() + makeGate(700, "a") + makeGate(950, "b") + makePlate(400, "a") + makePlate(820, "b"),
        makeNest() + makeGate(850, "a") + makePlate(1000, "a") + object("boulder", 1000, 650),
        makeNest() + makeGate(850, "a") + makePlate(1150, "a") + object("boulder", 950, 650) +
            makeLine("stream", "900,650 1150,650"),
        makeNest() + makeLine("gate", "850,100 850,400", R"(name="a")") + makeEnclosed("note") +
            makePlate(1180, "a"),
        makeNest() + object("toad_king", 800, 300) + makeEnclosed("boulder") + object("boulder", 700, 600),
        makeNest("heavy") + makeGate(480, "a") + object("plate", 200, 250, "", properties({{"opens", "a"}})),
        makeNest("cold") + object("brazier", 400, 690) + makeLine("wall", "330,800 330,630 470,630 470,800"),
        properties({{"quota", "5"}}) + makeNest("cold") + makeNest() + makeEnclosed("brazier"));
    CHECK(getProblems(body).empty());
}

TEST_CASE_METHOD(FieldFixture, "A plate opens the gate that its object property refers to") {
    const std::string name = GENERATE("", R"(name="same")");
    const auto makeLinkedPair = [&](int id, std::string_view points) {
        return makeLine("gate", points, fmt::format(R"(id="{}" {})", id, name)) +
               object(
                   "plate", 500, 600, "",
                   fmt::format(
                       R"(<properties><property name="opens" type="object" value="{}"/></properties>)", id));
    };
    const Level level =
        load(makeNest() + makeLinkedPair(41, "850,100 850,800") + makeLinkedPair(40, "950,100 950,800"));
    CHECK(level.props.at(0).gate == 0);
    CHECK(level.props.at(1).gate == 1);
}

TEST_CASE_METHOD(FieldFixture, "Rotated mud slows where Tiled shows it") {
    const Level level =
        load(makeNest() + object("mud", 600, 200, R"(width="400" height="100" rotation="90")", "<ellipse/>"));
    CHECK(footingAt(level, {550, 580}).pace == 0.5F);
    CHECK(footingAt(level, {700, 400}).pace == 1);
}

TEST_CASE_METHOD(
    FieldFixture,
    "A class default applies unless the map overrides it, and an invalid one is only a warning") {
    save(R"({"propertyTypes": [{"name": "field", "useAs": ["map"], "members": [
        {"name": "quota", "value": 7}, {"name": "losses", "value": 1}, {"name": "par", "value": 0}]}]})",
         "game.tiled-project");
    const Level level = load(properties({{"losses", "2"}}) + makeNest(), R"(class="field")");
    CHECK(level.quota == 7);
    CHECK(level.lossesAllowed == 2);
    CHECK(level.parSteps == 120 * kStepsPerSecond);
    CHECK_THAT(level.loadReport.warnings.at(0), mentions("its 'par' is '0'"));
}

TEST_CASE_METHOD(FieldFixture, "Whatever a field holds that the game does not honour gives one warning") {
    save(makePngHeader(64, 64), "tile.png");
    save(makePngHeader(64, 64), "odd.png");
    save(makePngHeader(100, 100), "odd@2x.png");
    const std::string tileset = R"(<tileset firstgid="1" name="set">
        <tile id="0"><image source="tile.png"/></tile>
        <tile id="1" type="toadskin"><image source="tile.png"/></tile>
        <tile id="2"><image source="tile.png"/><animation/></tile>
        <tile id="3"><image source="tile.png"/><objectgroup><object/></objectgroup></tile></tileset>)";
    const auto makeCell = [](int gid, std::string_view attributes = "") {
        return fmt::format(R"(<layer width="1" height="1" {}><data encoding="csv">{}</data></layer>)",
                           attributes, gid);
    };
    const auto [body, cause] = GENERATE_COPY(table<std::string, std::string>({
        {properties({{"qouta", "5"}}), "'qouta' is ignored; did you mean 'quota'?"},
        {properties({{"quota", "5"}, {"Quota", "6"}}), "set twice"},
        {object("light", 0, 0, R"(width="9" height="9")", "<ellipse/>" + properties({{"color", "#ff0000"}})),
         "did you mean 'colour'?"},
        {object("haven", 900, 400, "", properties({{"quota", "3"}})), "'quota' is ignored"},
        {"<objectgroup>" + properties({{"quota", "3"}}) + "</objectgroup>",
         "only maps and objects have properties"},
        {makeLine("", "0,0 9,9", R"(name="wall")"), "(named 'wall'): it has no class"},
        {object("", 0, 0, "", "<text>Hello</text>"), "text objects"},
        {object("mud", 0, 0, R"(width="90" height="90")", "<capsule/>"), "not an ellipse"},
        {object("haven", 900, 50), "moved onto the ground"},
        {object("boulder", 900, 50), "moved onto the ground"},
        {object("boulder", 500, 300, R"(width="400" height="400")"), "its class has a fixed size"},
        {object("ice", 5000, 0, R"(width="90" height="90")", "<ellipse/>"), "outside the map"},
        {makeLine("stream", "300,300 300,300"), "no length"},
        {properties({{"hint", "Press {jump} or {call}"}}), "'{jump}'"},
        {object("", 900, 600, R"(gid="1" width="-64")"), "negative size"},
        {object("boulder", 900, 600, R"(rotation="30")"), "without its rotation"},
        {object("", 900, 600, R"(gid="2" width="200" height="200")"), "resizing has no effect"},
        {object("", 900, 600, R"(gid="1" rotation="4")"), "rounded to a quarter turn"},
        {makeCell(2), "class 'toadskin' is only a picture"},
        {makeCell(3), "animations"},
        {makeCell(4), "collision shapes"},
        {makeCell(9), "tile 8"},
        {makeCell(1, R"(mode="multiply")"), "blend mode 'multiply'"},
        {makeCell(1, R"(parallaxx="0.5")"), "parallax"},
        {makeCell(1, R"(offsetx="-64")"), "outside the map"},
        {makeCell(1, R"(name="Forground")"), "did you mean 'foreground'?"},
        {makeCell(1, R"(name="hazards")"), "only on a tile layer in a room"},
        {R"(<group name="standing">)" + makeCell(1) + "</group>", "its group's name"},
        {R"(<imagelayer><image source="odd.png"/></imagelayer>)", "'odd@2x.png': it is ignored"},
    }));
    const auto warnings = load(tileset + makeNest() + body).loadReport.warnings;
    CAPTURE(cause, warnings);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings.front(), mentions(cause));
}

TEST_CASE_METHOD(FieldFixture, "Many warnings with one cause do not hide another") {
    std::string body = makeNest();
    for (int id = 1; id <= 500; ++id) body += object("", 0, 0, fmt::format(R"(id="{}")", id));
    const auto warnings =
        load(body + object("raven", 300, 300, "", properties({{"evry", "3"}}))).loadReport.warnings;
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0], mentions("and 496 more"));
    CHECK_THAT(warnings[1], mentions("did you mean 'every'?"));
}

TEST_CASE_METHOD(FieldFixture, "An image too large to decode is refused by its header") {
    save(makePngHeader(30'000, 30'000), "vast.png");
    CHECK_THAT(
        getProblems(
            makeNest() +
            R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="vast.png"/></tileset>)" +
            object("", 9, 9, R"(gid="1")")),
        mentions("more than 300000000 pixels"));
}

TEST_CASE_METHOD(FieldFixture, "An obstacle without a look keeps its tile's picture") {
    save(makePngHeader(50, 120), "tree.png");
    const Level level = load(
        R"(<tileset firstgid="1"><tile id="0" type="obstacle"><image source="tree.png"/></tile></tileset>)" +
        makeNest() + object("", 400, 400, R"(gid="1")") +
        object("", 800, 400, R"(gid="1")", properties({{"look", "3"}})));
    REQUIRE(level.props.at(0).objectFrame == 0U);
    CHECK(level.art->getObjectFrame(0)->sheet->image == path() / "tree.png");
    CHECK(level.art->getObjectFrame(0)->box.top == -60);
    CHECK_FALSE(level.props.at(1).objectFrame);
}

TEST_CASE("No shipped field has a warning") {
    CHECK(loadLevel(getAssetsDirectory() / "maps/starters/field.tmx").loadReport.warnings.empty());
    for (const words::Level& level : words::kLevels)
        CHECK(loadLevel(getAssetsDirectory() / "maps/campaign" / fmt::format("{}.tmx", level.name))
                  .loadReport.warnings.empty());
}

TEST_CASE("The nearest haven is the one with the shortest route") {
    Random random(9);
    Level level{.size = {1280, 720}, .walkable = walkableIn({1280, 720})};
    for (int i = 0; i < 40; ++i) level.havens.push_back(random.pointIn(level.walkable));
    for (int i = 0; i < 6; ++i)
        level.walls.push_back({random.pointIn(level.walkable), random.pointIn(level.walkable), kWallRadius});
    survey(level);
    for (int i = 0; i < 300; ++i) {
        const Vec2 from = random.pointIn(level.walkable);
        REQUIRE(nearestHaven(level, from) == *std::ranges::min_element(level.havens, {}, [&](Vec2 haven) {
                    return level.routes.lengthOf(from, haven);
                }));
    }
}

TEST_CASE("Lines and havens that pile up add no more sprites") {
    const auto countSprites = [](std::size_t copyCount) {
        const physics::Wall line{{100, 300}, {1200, 600}, kWallRadius};
        const SceneryLayout layout = layOutScenery({.havens = std::vector(copyCount, line.from),
                                                    .walls = std::vector(copyCount, line),
                                                    .gates = {{std::vector(copyCount, line)}},
                                                    .streams = std::vector(copyCount, Stream{line})});
        return layout.havens.size() + layout.wallClumps.size() + layout.gatePosts.size() +
               layout.ripples.size();
    };
    CHECK(countSprites(600) < 5 * countSprites(1));
}
