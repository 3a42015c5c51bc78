#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

// What all enemies share. Each kind's own habits are in the file of its name.

inline constexpr int kEnteringSteps = 80;
inline constexpr int kTellSteps = 42;
inline constexpr int kDigestSteps = 4 * kStepsPerSecond;
inline constexpr int kStunSteps = 150;
inline constexpr int kImmuneSteps = 12;  ///< One blow is one hit, however long the two touch.

struct Species {
    float radius;
    float mass;
    int health;
    /// Runs while it roams, tells, strikes or is full.
    void (*act)(World&, Foe&);
};

const Species& speciesOf(FoeKind kind);

void spawnFoes(World& world);
void moveFoes(World& world);
Foe& addFoe(World& world, FoeKind kind, Vec2 at, std::size_t lair = 0);

/// The nearest boss that is not yet beaten, or null.
const Foe* standingBoss(const World& world, Vec2 at = {});

/// It has entered, and has not been routed.
bool isAbroad(const Foe& foe);
/// A charge can reach it.
bool isOnTheGround(const World& world, const Foe& foe);
/// Other bodies bump into it.
bool isSolid(const Foe& foe);

/// Stuns it, sends it sliding, and frees what it holds.
void daze(World& world, Foe& foe, Vec2 velocity);
/// Also takes from its health. With none left it is routed where it comes to rest.
void knock(World& world, Foe& foe, Vec2 velocity);
void release(World& world, Foe& foe);
void rout(World& world, Foe& foe);

// The parts that habits are made of, in habits.cpp.

void begin(const World& world, Foe& foe, Act act);
/// Marks a place, and announces the attack.
void tell(World& world, Foe& foe, Vec2 aim, DeedKind sound);
/// Null if no larva may be eaten just now.
Larva* nearestPrey(World& world, Vec2 at);
/// Where a larva will be when a tell has run out.
Vec2 leadOn(const Larva& larva, int steps = kTellSteps);
/// Where to wait while there is nothing to hunt: somewhere between a nest and its haven.
Vec2 lurkingPlace(const World& world, const Foe& foe);
void walkTo(World& world, Foe& foe, Vec2 goal, float speed);
/// In a straight line, over any ground.
void glideTo(const World& world, Foe& foe, Vec2 goal, float speed);
void stand(World& world, Foe& foe);
/// Returns whether there was a larva to catch within `reach`.
bool swallowNear(World& world, Foe& foe, Circle reach);

// What the views and the bot need to know of the habits.
inline constexpr int kHopSteps = 44;
inline constexpr int kRestSteps = 14;
inline constexpr int kSurfacedSteps = 90;
inline constexpr int kLashSteps = 14;
inline constexpr int kSpiderTellSteps = 75;
inline constexpr int kSpiderDownSteps = 200;
inline constexpr int kRavenTellSteps = 66;
inline constexpr int kBossTellSteps = 70;
inline constexpr float kBiteRadius = 52;
inline constexpr float kInhaleRadius = 430;
inline constexpr float kStabRadius = 175;

void actAsToadskin(World& world, Foe& toad);
void actAsBarkskin(World& world, Foe& bark);
void actAsWorm(World& world, Foe& worm);
void actAsGhost(World& world, Foe& ghost);
void actAsSpider(World& world, Foe& spider);
void actAsRaven(World& world, Foe& raven);
void actAsToadKing(World& world, Foe& king);
void actAsElder(World& world, Foe& elder);
void actAsSpiderQueen(World& world, Foe& queen);

}  // namespace bullwark::campaign
