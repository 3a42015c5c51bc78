#pragma once

#include "bullwark/herd/world.hpp"

// How the cast takes what has just happened: poses, and events for effects and sound. None of it affects
// play.
namespace bullwark::herd {

void react(World& world);

/// 0 while an egg is whole, then 1 and 2 as it nears hatching.
int crackStage(int stepsLeft);

/// Whether the bull is pressing on it. A brief gap does not count as a parting.
bool isBeingPushed(const Body& body, int tick);

bool isScared(const Larva& larva, int tick);

/// Adds an event if the shell has cracked further since the egg had `stepsBefore` left.
void crack(Pasture& pasture, const Egg& egg, int stepsBefore);

}  // namespace bullwark::herd
