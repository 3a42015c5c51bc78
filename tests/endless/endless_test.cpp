#include <algorithm>
#include <set>
#include <vector>

#include "bullwark/endless/arena.hpp"
#include "bullwark/endless/run.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/meadow.hpp"

using namespace bullwark;
using namespace bullwark::campaign;

namespace {

Perks only(std::initializer_list<Perk> some) {
    Perks perks;
    for (const Perk perk : some) perks.set(static_cast<std::size_t>(perk));
    return perks;
}

}  // namespace

TEST_CASE("Waves grow, can be walked, and draw on every enemy, egg and kind of ground") {
    std::set<FoeKind> foes;
    std::set<Shell> shells;
    std::set<PropKind> props;
    std::set<Surface> surfaces;
    std::size_t streams = 0;
    for (Seed seed = 0; seed < 3; ++seed) {
        for (int wave = 1; wave <= 20; ++wave) {
            const Level level = endless::layOutWave(seed, wave);
            CHECK(level.quota == 7 + wave);
            for (const Lair& lair : level.lairs) foes.insert(lair.kind);
            for (const PropPlan& prop : level.props) props.insert(prop.kind);
            for (const Patch& patch : level.patches) surfaces.insert(patch.surface);
            streams += level.streams.size();
            for (const Nest& nest : level.nests) {
                shells.insert(nest.shell);
                REQUIRE(level.routes.lengthOf(nest.at, level.havens.front()) < kFar);
            }
        }
    }
    CHECK(foes.size() == kFoeNames.size());
    CHECK(shells.size() == herd::kShellNames.size());
    CHECK(props.size() == kPropNames.size());
    CHECK(surfaces.size() == 2);
    CHECK(streams > 0);
}

TEST_CASE("An offer is three different upgrades that are not yet owned, and a bookmark keeps a run whole") {
    endless::Run run{.seed = 4'000'000'000, .hearts = 3, .saved = 70, .lost = 9, .steps = 1234};
    for (run.wave = 2; run.wave < 12; ++run.wave) {
        const auto offer = endless::offerFor(run);
        REQUIRE(std::set(offer.begin(), offer.end()).size() == 3);
        CHECK(std::ranges::none_of(
            offer, [&](std::size_t i) { return i != endless::kSecondWind && run.perks.test(i); }));
        endless::takeUpgrade(run, offer.front());
        const endless::Run resumed = endless::runFrom(endless::bookmarkOf(run), 0);
        CHECK(resumed.perks == run.perks);
        CHECK(endless::bookmarkOf(resumed) == endless::bookmarkOf(run));
    }
}

TEST_CASE_METHOD(Meadow,
                 "Upgrades combine: the echo of a lullaby hatches an egg that came too late for the first") {
    begin(only({Perk::Lullaby, Perk::Echo}));
    hold({.call = true}, 1);
    addEgg(world, {750, 700}, Shell::Cold);
    wait(61);
    CHECK(world.larvae.size() == 1);
}

TEST_CASE("The idle bot's run is over within three minutes") {
    Driver driver({.mode = "endless", .seed = GENERATE(1U, 2U, 3U), .bot = Bot::Idle});
    driver.finishRound();
    CHECK(driver.session().round.mode().record().steps < 3 * 3600);
}

TEST_CASE("A run is started from a typed seed, and resumed from between its waves") {
    const TempFolder folder;
    Driver first({.profileFolder = folder.path()});
    first.click("More games");
    first.click("Endless");
    first.tap(Key::One);
    first.tap(Key::Zero, 2);
    first.tap(Key::Backspace);
    first.tap(Key::Enter);
    CHECK(first.shows("Seed 10"));
    first.game.flush();

    writeFile(
        folder / "profile.json",
        R"({"version": 1, "bookmarks": {"endless": {"place": "77", "figures": {"wave": 4, "hearts": 6, "owed_upgrade": 1, "saved": 27}}}})");
    Driver second({.profileFolder = folder.path()});
    second.click("More games");
    second.click("Endless");
    second.click("Resume wave 4");
    second.wait(100);
    REQUIRE(second.shows("Wave 3 cleared"));
    SECTION("by a click") {
        second.click({640, 400});
    }
    SECTION("by Enter, which brings in no second bull") {
        second.click({20, 400});
        second.tap(Key::Enter);
    }
    CHECK(second.session().seats.count() == 1);
    CHECK(second.shows("Wave 4"));
    CHECK(second.session().round.mode().record().score == 27);

    second.game.flush();
    Driver third({.mode = "endless", .profileFolder = folder.path()});
    third.wait(100);
    CHECK(third.shows("Seed 77"));
    CHECK_FALSE(third.shows("Wave 3 cleared"));
    CHECK(third.session().round.seed() == 77);
    third.finishRound();
    third.game.flush();
    CHECK(Driver({.profileFolder = folder.path()}).session().profile.bookmarks.empty());
}

TEST_CASE_METHOD(Meadow, "An echo that falls due in a hit-stop is not lost") {
    begin(only({Perk::Lullaby, Perk::Echo}));
    hold({.call = true}, 1);
    addEgg(world, {750, 700}, Shell::Cold);
    wait(57);
    world.stillSteps = 4;
    wait(6);
    CHECK(world.larvae.size() == 1);
}

TEST_CASE_METHOD(Meadow, "A warm egg in a haven hatches at once, like any other") {
    level.start = {2300, 700};
    begin(only({Perk::WarmHeart}));
    addEgg(world, {2400, 700}, Shell::Plain);
    wait(2);
    CHECK(world.saved == 1);
}
