#include <fmt/ranges.h>

#include "bullwark/burrow/reachability.hpp"
#include "bullwark/burrow/rules.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

using namespace bullwark;
using namespace bullwark::burrow;

namespace {

/// `rows` are the lowest rows of the room: # is solid, = a ledge and ^ thorns.
std::string makeRoom(std::string_view rows, std::string_view objects) {
    const std::string plan = fmt::format("{:.>144}", rows);
    return tmx(
        R"(<tileset firstgid="1" tilewidth="64" tileheight="64"><image source="tiles.png"/></tileset>)" +
        tileLayer("collisions", plan, '#') + tileLayer("platforms", plan, '=') +
        tileLayer("hazards", plan, '^') + std::string(objects));
}

struct RoomFixture : MapFolder {
    const std::string floor = "################";
    const std::string start = object("start", 100, 512);
    const std::string door = object("door", 900, 512);

    RoomFixture() { save(makePngHeader(512, 64), "tiles.png"); }

    LoadedLevel load(std::string_view rows, std::string_view objects) const {
        return loadLevel(save(makeRoom(rows, objects)));
    }

    std::string getProblems(std::string_view rows, std::string_view objects) const {
        try {
            load(rows, objects);
        } catch (const map::Unplayable& error) {
            return fmt::to_string(fmt::join(error.problems, "\n"));
        }
        return {};
    }
};

std::string repeatRow(std::string_view row, int count) {
    std::string rows;
    for (int i = 0; i < count; ++i) rows += row;
    return rows;
}

Room makeRandomRoom(Random& random) {
    Room room{.start = {100, 512},
              .solids = {{0, 512, 192, 576}, {-64, -2304, 0, 1152}, {1024, -2304, 1088, 1152}}};
    for (int i = 0; i < 22; ++i) {
        const Vec2 corner =
            Vec2{static_cast<float>(3 + random.below(13)), static_cast<float>(random.below(9))} * kTile;
        const Rect cell = Rect{0, 0, kTile, kTile}.moved(corner);
        const Rect top{cell.left, cell.top, cell.right, cell.top + 16};
        switch (random.below(12)) {
            case 0: room.hazards.push_back(cell.expanded({-14, -14})); break;
            case 1: room.ledges.push_back(top.expanded({kTile, 0})); break;
            case 2: room.things.push_back({Kind::Spring, standingAt(footOf(cell), {56, 30})}); break;
            case 3: room.things.push_back({Kind::Draught, cell.expanded({0, 100})}); break;
            case 4:
                room.things.push_back({Kind::Lift, top, random.pointIn({-200, -200, 200, 200}), 120});
                break;
            default: room.solids.push_back(cell);
        }
    }
    return room;
}

}  // namespace

TEST_CASE_METHOD(RoomFixture, "A level that cannot be finished is refused, and the cause is named") {
    const std::string lockedDoor = object("door", 500, 512, "", properties({{"locked", "true"}}));
    const std::string rock = repeatRow("............####", 3) + floor;
    CHECK_THAT(getProblems(floor, start + object("door", 900, 512, "", properties({{"to", "map"}}))),
               mentions("no door finishes"));
    CHECK_THAT(getProblems(rock, start + door), mentions("('door'): the player cannot stand in it"));
    CHECK_THAT(getProblems(rock, start + lockedDoor + object("egg", 900, 500)),
               mentions("('egg'): the player cannot reach it"));
    CHECK_THAT(getProblems(floor, start + lockedDoor + object("egg", 900, 70)), mentions("('egg')"));
    CHECK_THAT(getProblems(repeatRow("##########..####", 6) + floor,
                           object("start", 100, 128) +
                               object("door", 300, 128, "", properties({{"locked", "true"}})) +
                               object("egg", 700, 512)),
               mentions("no door after taking it"));
    CHECK_THAT(getProblems(floor, start + object("door", 900, 512, "", properties({{"to", "map"}})) + door),
               mentions("another door covers it"));
    CHECK_THAT(getProblems(floor, start + object("door", 900, 300)), mentions("('door')"));
    CHECK_THAT(getProblems(repeatRow("........#.......", 6) + floor, start + door), mentions("('door')"));
    CHECK_THAT(getProblems("####........####", start + door), mentions("('door')"));
    CHECK_THAT(getProblems("#.##############", object("start", 96, 512) + door),
               mentions("('start'): it is over a pit"));
    CHECK_THAT(getProblems(".......#########", object("start", 100, 200) + door),
               mentions("('start'): it is over a pit"));
}

TEST_CASE_METHOD(RoomFixture,
                 "A level that can be finished is accepted, with warnings for what cannot be reached") {
    const auto getWarnings = [&](std::string_view rows, const std::string& objects) {
        return load(rows, objects).report.warnings;
    };
    const std::string wall = repeatRow("........#.......", 6) + floor;
    CHECK(getWarnings(wall, start + door + object("spring", 450, 512)).empty());
    CHECK(getWarnings(wall, start + door + object("draught", 400, 64, R"(width="64" height="448")")).empty());
    CHECK(getWarnings("####........####",
                      start + door + object("lift", 320, 512, "", properties({{"across", "6"}})))
              .empty());
    CHECK(getWarnings(
              "================" + repeatRow("................", 3) + floor,
              object("start", 100, 256) + door + object("lift", 400, 192, "", properties({{"down", "4"}})))
              .empty());
    CHECK_THAT(getWarnings(floor, start + door + object("egg", 900, 70)).at(0),
               mentions("('egg'): the player cannot reach it"));
    CHECK_THAT(getWarnings("...#############", object("start", 100, 200) + door).at(0),
               mentions("unless they steer"));
}

TEST_CASE("Reachability includes every position that random play visits") {
    Random random(12);
    for (int roomIndex = 0; roomIndex < 15; ++roomIndex) {
        const Level level{makeRandomRoom(random)};
        RoomReachability reachability(level.front());
        reachability.addEntrance(level.front().start);
        World world = newWorld(level);
        PlayerInput input;
        // From the first position in this box on, play must also stay within the onward set.
        const Rect checkpoint = Rect::around(random.pointIn({100, 250, 500, 500}), {44, 56});
        const RoomReachability onward = reachability.computeOnwardFrom({&checkpoint, 1});
        bool hasPassedCheckpoint = false;
        int missCount = 0;
        for (int i = 0; i < 6000; ++i) {
            if (random.below(20) == 0)
                input = {.steer = {random.oneOf(std::array{-1.0F, 0.0F, 1.0F, 1.0F}), 0},
                         .action = random.below(3) != 0};
            step(world, input);
            const Rect box = world.calf.box();
            hasPassedCheckpoint =
                world.phase == Phase::Playing && (hasPassedCheckpoint || overlaps(box, checkpoint));
            if (world.phase != Phase::Playing) continue;
            if (hasPassedCheckpoint && !onward.canTouch(Rect::around(box.centre(), {}))) ++missCount;
            if (!reachability.canTouch(Rect::around(box.centre(), {}))) ++missCount;
            if (world.calf.groundedTick == world.tick &&
                !reachability.canEnter({.box = box.expanded({5, 0})}))
                ++missCount;
        }
        CAPTURE(roomIndex);
        REQUIRE(missCount == 0);
    }
}

TEST_CASE_METHOD(RoomFixture, "A rotated draught covers the rectangle that Tiled shows") {
    const LoadedLevel level =
        load(floor, start + door + object("draught", 384, 192, R"(width="320" height="128" rotation="90")"));
    const Rect box = level.rooms.front().things.at(0).home;
    CHECK(box.centre() == Vec2{320, 352});
    CHECK(Vec2{box.width(), box.height()} == Vec2{128, 320});
    CHECK(level.report.warnings.empty());
}

TEST_CASE_METHOD(RoomFixture, "A room's misnamed layer gives a warning") {
    const std::string name = GENERATE("hazard", "Platform", "collisions 2");
    const auto warnings =
        load(floor, start + door + tileLayer(name, fmt::format("{:.>144}", "#"), '#')).report.warnings;
    CHECK_THAT(warnings.at(0), mentions("did you mean"));
}

TEST_CASE("No shipped room has a warning") {
    for (const auto* name : {"maps/burrow/room-01.tmx", "maps/starters/room.tmx"})
        CHECK(loadLevel(getAssetsDirectory() / name).report.warnings.empty());
}
