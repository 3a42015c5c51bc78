#include "bullwark/campaign/foes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/ground.hpp"
#include "bullwark/campaign/perks.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kSlidingDrag = 900;
constexpr int kRoutSteps = 40;
constexpr float kScareDistance = 150;
constexpr std::size_t kMostFoes = 80;

void digest(World& world, Foe& foe) {
    if (!foe.held || world.stepsSince(foe.held->tick) < kDigestSteps) return;
    foe.held.reset();
    countLoss(world, foe.body.at);
    if (foe.act == Act::Full) begin(world, foe, Act::Roaming);
}

void reel(World& world, Foe& foe) {
    const float speed = length(foe.body.velocity);
    // Nothing but a wall stops a slide so short.
    const bool slammed =
        length(foe.slide) > 420 && speed < 0.45F * length(foe.slide) && world.stepsSince(foe.actTick) > 1;
    if (slammed && !isBoss(foe.kind)) {
        foe.hurtTick = kLongAgo;
        knock(world, foe, foe.body.velocity - foe.slide * 0.2F);
    }
    drive(world, foe.body, {}, kSlidingDrag);
    foe.slide = foe.body.velocity;

    const int steps = world.stepsSince(foe.actTick);
    if (foe.health <= 0 && !isBoss(foe.kind) && steps >= kRoutSteps) rout(world, foe);
    if (foe.health > 0 && steps >= kStunSteps) begin(world, foe, Act::Roaming);
}

void scare(World& world, const Foe& foe) {
    for (Larva& larva : world.larvae) {
        if (distance(larva.body.at, foe.body.at) > kScareDistance) continue;
        if (world.stepsSince(larva.scaredTick) > kStepsPerSecond)
            world.events.push_back({herd::EventKind::Frightened, larva.body.at});
        larva.scaredTick = world.tick;
    }
}

}  // namespace

const Species& speciesOf(FoeKind kind) {
    static constexpr std::array<Species, 9> kSpecies{{{30, 1.2F, 2, actAsToadskin},
                                                      {38, 80, 3, actAsBarkskin},
                                                      {28, 2, 1, actAsWorm},
                                                      {28, 1, 2, actAsGhost},
                                                      {30, 1, 1, actAsSpider},
                                                      {30, 1, 1, actAsRaven},
                                                      {85, 4000, 0, actAsToadKing},
                                                      {85, 400, 0, actAsElder},
                                                      {85, 120, 0, actAsSpiderQueen}}};
    return kSpecies.at(std::to_underlying(kind));
}

Foe& addFoe(World& world, FoeKind kind, Vec2 at, std::size_t lair) {
    const int health = isBoss(kind) ? world.level->bossHealth : speciesOf(kind).health;
    return world.foes.emplace_back(Foe{.body = newBody(world, at, speciesOf(kind).radius),
                                       .kind = kind,
                                       .lair = lair,
                                       .health = health,
                                       .actTick = world.tick});
}

void spawnFoes(World& world) {
    // Each further player brings half as many enemies again.
    const int halves = 1 + static_cast<int>(world.bulls.size());
    for (std::size_t i = 0; i < world.stepsUntilFoe.size() && world.outcome == Outcome::Playing; ++i) {
        const Lair& lair = world.level->lairs[i];
        const auto alive = std::ranges::count(world.foes, i, &Foe::lair);
        if (isBoss(lair.kind) || 2 * alive >= std::ptrdiff_t{lair.most} * halves ||
            world.foes.size() >= kMostFoes || --world.stepsUntilFoe[i] > 0)
            continue;
        world.stepsUntilFoe[i] =
            static_cast<int>(static_cast<float>(lair.everySteps) * world.random.in({1.7F, 2.3F})) / halves;
        addFoe(world, lair.kind, lair.at, i);
        world.events.push_back({herd::EventKind::Warned, lair.at});
    }
}

void moveFoes(World& world) {
    for (Foe& foe : world.foes) {
        digest(world, foe);
        if (foe.act == Act::Entering) {
            if (world.stepsSince(foe.actTick) >= kEnteringSteps) begin(world, foe, Act::Roaming);
        } else if (foe.act == Act::Stunned) {
            reel(world, foe);
        } else if (foe.act != Act::Gone) {
            speciesOf(foe.kind).act(world, foe);
            if (foe.act == Act::Telling) scare(world, foe);
        }
        if (world.outcome == Outcome::Won && !isBoss(foe.kind) && foe.act != Act::Gone) rout(world, foe);
    }
    std::erase_if(world.foes, [](const Foe& foe) { return foe.act == Act::Gone; });
}

const Foe* standingBoss(const World& world, Vec2 at) {
    return nearest(world.foes, at, [](const Foe& foe) { return isBoss(foe.kind) && foe.health > 0; });
}

bool isAbroad(const Foe& foe) {
    return foe.act != Act::Entering && foe.act != Act::Gone;
}

bool isOnTheGround(const World& world, const Foe& foe) {
    if (!isAbroad(foe) || flies(foe.kind)) return false;
    return foe.kind != FoeKind::Spider || (foe.act != Act::Roaming && foe.act != Act::Telling &&
                                           world.stepsSince(foe.actTick) < kSpiderDownSteps);
}

bool isSolid(const Foe& foe) {
    if (!isAbroad(foe) || flies(foe.kind)) return false;
    return (foe.kind != FoeKind::Worm && foe.kind != FoeKind::Spider) || foe.act == Act::Stunned;
}

void release(World& world, Foe& foe) {
    if (!foe.held) return;
    const Vec2 at =
        world.level->walkable.clamp(foe.body.at + Vec2{0, isBoss(foe.kind) ? foe.body.radius : 4});
    if (foe.held->egg) {
        addEgg(world, at, *foe.held->egg);
    } else {
        addLarva(world, at, foe.held->look);
        world.larvae.back().helmeted = false;
    }
    foe.held.reset();
    world.note(DeedKind::Freed, at);
    if (foe.act == Act::Full) begin(world, foe, Act::Roaming);
}

void daze(World& world, Foe& foe, Vec2 velocity) {
    release(world, foe);
    begin(world, foe, Act::Stunned);
    foe.body.velocity = foe.slide = velocity;
    foe.body.struckTick = world.tick;
}

void knock(World& world, Foe& foe, Vec2 velocity) {
    if (world.stepsSince(foe.hurtTick) < kImmuneSteps) return;
    foe.hurtTick = world.tick;
    foe.health = std::max(0, foe.health - 1);
    daze(world, foe, velocity);
    world.note(isBoss(foe.kind) ? DeedKind::BossHurt : DeedKind::Bowled, foe.body.at);
    if (isBoss(foe.kind)) world.shakeTick = world.tick;
}

void rout(World& world, Foe& foe) {
    release(world, foe);
    begin(world, foe, Act::Gone);
    world.note(DeedKind::Routed, foe.body.at);
    if (world.has(Perk::Dominoes)) quake(world, foe.body.at);
}

}  // namespace bullwark::campaign
