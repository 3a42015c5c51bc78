#include <algorithm>
#include <string>

#include "bullwark/campaign/props.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/meadow.hpp"

using namespace bullwark;
using namespace bullwark::campaign;

TEST_CASE_METHOD(Meadow, "Mud halves a walk, ice prolongs a stop, and a stream carries") {
    const Rect everywhere{-2000, -2000, 4000, 4000};
    level.patches = {{Surface::Mud, everywhere}};
    hold({.steer = {1, 0}}, 20);
    CHECK(bull().body.velocity.x == about(150, 1));

    level.patches = {{Surface::Ice, everywhere}};
    wait(10);
    CHECK(bull().body.velocity.x > 60);

    level.streams = {{{bull().body.at, bull().body.at + Vec2{0, 500}, kStreamRadius}, 110}};
    wait(30);
    CHECK(distance(bull().body.velocity, {0, 110}) < 1);
}

TEST_CASE_METHOD(Meadow, "A twin holds two, and a cold egg hatches by a fire or else freezes") {
    level.props = {{PropKind::Brazier, {1000, 400}}};
    begin();
    addEgg(world, {1000, 500}, Shell::Cold);
    addEgg(world, {300, 1200}, Shell::Cold);
    addEgg(world, {300, 300}, Shell::Twin);
    wait(120);
    CHECK(world.larvae.size() == 1);
    wait(9 * 60 - 120);
    CHECK(world.larvae.size() == 3);
    wait(kFreezingSteps - 9 * 60);
    CHECK(world.eggs.empty());
    CHECK(world.lost == 1);
}

TEST_CASE_METHOD(Meadow, "A shell cracks twice however fast it ripens, and never while it waits") {
    level.props = {{PropKind::Brazier, {1000, 400}}};
    begin();
    addEgg(world, {1000, 500}, Shell::Cold);
    addEgg(world, {300, 1200}, Shell::Cold);
    world.eggs[0].stepsLeft = 302;
    world.eggs[1].stepsLeft = 240;
    std::ptrdiff_t cracks = 0;
    for (int i = 0; i < 120; ++i) {
        wait(1);
        cracks += std::ranges::count(world.events, herd::EventKind::Cracked, &herd::Event::kind);
    }
    CHECK(cracks == 2);
}

TEST_CASE_METHOD(Meadow, "A plate opens its gate for a while") {
    level.gates = {{{{{900, 100}, {900, 1500}, kGateRadius}}, 120}};
    level.props = {{PropKind::Plate, {600, 400}}};
    begin();
    hold({.steer = {1, 0}}, 120);
    CHECK(bull().body.at.x == about(852, 0.5F));

    bull().body.at = {600, 400};
    hold({.steer = {1, 0}}, 90);
    CHECK(bull().body.at.x > 950);
    wait(60);
    CHECK_FALSE(isOpen(world, 0));
}

TEST_CASE_METHOD(Meadow, "A pod swallows what is pushed in, and larvae walk round it") {
    level.props = {{PropKind::Pod, {900, 700}}};
    begin();
    addLarva(world, {760, 700}, 0);
    wait(360);
    CHECK(world.lost == 0);

    addEgg(world, {700, 700}, Shell::Plain);
    hold({.steer = {1, 0}}, 90);
    CHECK(world.lost == 1);
}

TEST_CASE_METHOD(Meadow, "A cap throws back what touches it") {
    level.props = {{PropKind::Cap, {750, 700}}};
    begin();
    hold({.steer = {1, 0}}, 21);
    CHECK(bull().body.velocity.x < -300);
}

TEST_CASE_METHOD(Meadow, "A log pushed at one end turns") {
    level.props = {{PropKind::Log, {700, 640}, 0, {0, 1}}};
    begin();
    hold({.steer = {1, 0}}, 40);
    CHECK(world.props[0].axis.x > 0.2F);
}

TEST_CASE_METHOD(Meadow, "A level is lost at the first loss too many, and its tally is then fixed") {
    level.lossesAllowed = 1;
    begin();
    for (int i = 0; i < 3; ++i) {
        CHECK((world.outcome == Outcome::Lost) == (i == 2));
        countLoss(world, {});
        wait(1);
    }
    CHECK(world.lost == 2);
}

TEST_CASE_METHOD(MapFolder, "A field that cannot be played is told why") {
    const std::string start = object("start", 600, 500);
    const std::string homes = object("haven", 1100, 400) + object("nest", 200, 500);
    const auto field = [](const std::string& body) { return tmx(body, 20, 12); };
    const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
        {tmx(start + homes), "a field is from 1280 x 720"},
        {field(homes), "0 objects of the class 'start'"},
        {field(start + object("nest", 200, 500)), "class 'haven'"},
        {field(properties({{"region", "desert"}}) + start + homes), "one of forest, marsh, hollow"},
        {field(properties({{"quota", "2.5"}}) + start + homes), "a whole number"},
        {field(start + homes + object("gate", 400, 0, R"(name="West")", R"(<polyline points="0,0 0,90"/>)")),
         "no plate opens the gate 'west'"},
        {field(properties({{"hint", std::string(201, 'o')}}) + start + homes), "at most 200 bytes"},
        {field(start + homes + object("elder", 700, 400)), "cannot be beaten without a 'stone'"},
        {field(start + homes + object("wall", 5, 5)), "a polyline"},
        {field(start + homes + object("plate", 500, 500, "", properties({{"opens", "west"}}))),
         "no gate has that name"},
        {field(start + homes + object("nest", 300, 600, "", properties({{"egg", "Cold"}}))), "no brazier"},
        {field(start + homes + object("wall", 400, 0, "", R"(<polyline points="0,0 0,900"/>)")),
         "('nest'): walls cut it off"},
    }));
    CHECK_THROWS_WITH(loadLevel(save(text)), mentions("map.tmx: ") && mentions(cause));
}
