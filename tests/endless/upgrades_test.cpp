#include <algorithm>
#include <array>

#include "bullwark/endless/run.hpp"
#include "support/catch.hpp"
#include "support/meadow.hpp"

using namespace bullwark;
using namespace bullwark::campaign;

namespace {

// Each scenario returns whether it saw its upgrade's effect. The bull starts at 600, 700.

constexpr PlayerInput kBellowInput{.call = true};

/// Leaves a trail, and puts a toad on it.
Foe& addToadOnTrail(Meadow& meadow) {
    meadow.charge({1, 0});
    meadow.addRoaming(FoeKind::Toadskin, {800, 700});
    meadow.wait(1);
    return meadow.foe();
}

bool skidsOnTrail(Meadow& meadow) {
    const Foe& toad = addToadOnTrail(meadow);
    return toad.act == Act::Stunned && toad.health == 2;
}

bool burnsOnTrail(Meadow& meadow) {
    return addToadOnTrail(meadow).health == 1;
}

bool hatchesByBellow(Meadow& meadow) {
    addEgg(meadow.world, {750, 700}, Shell::Plain);
    meadow.hold(kBellowInput, 1);
    return meadow.world.larvae.size() == 1;
}

bool stunsByBellow(Meadow& meadow) {
    meadow.addRoaming(FoeKind::Toadskin, {750, 700});
    meadow.hold(kBellowInput, 1);
    return meadow.foe().act == Act::Stunned;
}

bool bellowsTwice(Meadow& meadow) {
    meadow.hold(kBellowInput, 1);
    meadow.wait(61);
    return std::ranges::count(meadow.deeds, DeedKind::Bellowed) == 2;
}

bool stunsAtEndOfCharge(Meadow& meadow) {
    meadow.hold({.steer = {1, 0}, .action = true}, kWindUpSteps);
    meadow.wait(30);
    meadow.addRoaming(FoeKind::Toadskin, meadow.bull().body.at + Vec2{20, 110});
    meadow.wait(6);
    return meadow.foe().act == Act::Stunned;
}

bool bouncesOffWall(Meadow& meadow) {
    meadow.level.walls = {{{750, 300}, {750, 1100}, kWallRadius}};
    meadow.charge({1, 0});
    return meadow.bull().body.at.x < 600;
}

bool chargesFarAtOnce(Meadow& meadow) {
    meadow.charge({1, 0}, 3);
    return distance(meadow.bull().body.at, meadow.level.start) > 440;
}

bool attractsEgg(Meadow& meadow) {
    addEgg(meadow.world, {850, 700}, Shell::Plain);
    meadow.wait(60);
    return meadow.world.eggs.front().body.at.x < 750;
}

bool leadsWithoutBellow(Meadow& meadow) {
    addLarva(meadow.world, {690, 700}, 0);
    meadow.wait(1);
    return isFollowing(meadow.world, meadow.world.larvae.front());
}

bool survivesFirstBite(Meadow& meadow) {
    addLarva(meadow.world, {1200, 700}, 0);
    meadow.addRoaming(FoeKind::Toadskin, {1500, 700});
    meadow.waitUntil(
        [&] { return meadow.hasSeen(DeedKind::Swallowed) || meadow.hasSeen(DeedKind::Shielded); });
    return meadow.world.larvae.size() == 1;
}

bool laysTwins(Meadow& meadow) {
    meadow.level.nests = {{{1200, 700}, Shell::Plain, 10}};
    meadow.begin(meadow.world.perks);
    meadow.wait(200);
    return std::ranges::contains(meadow.world.eggs, Shell::Twin, &Egg::shell);
}

bool hurtsNearbyGhost(Meadow& meadow) {
    meadow.addRoaming(FoeKind::Ghost, {650, 700});
    meadow.wait(2);
    return meadow.foe().health < speciesOf(FoeKind::Ghost).health;
}

bool stunsNearRout(Meadow& meadow) {
    meadow.addRoaming(FoeKind::Toadskin, {1200, 700});
    rout(meadow.world, meadow.addRoaming(FoeKind::Toadskin, {1300, 700}));
    return meadow.foe().act == Act::Stunned;
}

bool hatchesColdEgg(Meadow& meadow) {
    addEgg(meadow.world, {700, 700}, Shell::Cold);
    meadow.wait(2 * kStepsPerSecond);
    return meadow.world.larvae.size() == 1;
}

bool makesLarvaSprint(Meadow& meadow) {
    addLarva(meadow.world, {1200, 400}, 0);
    meadow.charge({-1, 0}, 5);
    return length(meadow.world.larvae.front().body.velocity) > 200;
}

struct UpgradeScenario {
    Perk upgrade;
    bool (*hasEffect)(Meadow&);
};

constexpr std::array<UpgradeScenario, kPerkCount> kUpgradeScenarios{{
    {Perk::FrostTrail, skidsOnTrail},
    {Perk::EmberTrail, burnsOnTrail},
    {Perk::Lullaby, hatchesByBellow},
    {Perk::Thunder, stunsByBellow},
    {Perk::Echo, bellowsTwice},
    {Perk::Quake, stunsAtEndOfCharge},
    {Perk::Ricochet, bouncesOffWall},
    {Perk::HairTrigger, chargesFarAtOnce},
    {Perk::Magnet, attractsEgg},
    {Perk::Piper, leadsWithoutBellow},
    {Perk::ShellHelmet, survivesFirstBite},
    {Perk::Twins, laysTwins},
    {Perk::Lantern, hurtsNearbyGhost},
    {Perk::Dominoes, stunsNearRout},
    {Perk::WarmHeart, hatchesColdEgg},
    {Perk::Stampede, makesLarvaSprint},
}};

}  // namespace

TEST_CASE("Each upgrade has the effect on its card, which is absent without it") {
    for (const auto& [upgrade, hasEffect] : kUpgradeScenarios) {
        CAPTURE(endless::kUpgradeNames.at(std::to_underlying(upgrade)));
        for (const bool isOwned : {false, true}) {
            Meadow meadow;
            meadow.begin(Perks{}.set(std::to_underlying(upgrade), isOwned));
            CHECK(hasEffect(meadow) == isOwned);
        }
    }
}
