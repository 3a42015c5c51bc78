#include "bullwark/smoke/player.hpp"

#include <algorithm>
#include <cmath>

namespace bullwark::smoke {
namespace {

constexpr float kStride = 180 * kStepSeconds;
constexpr int kReloadSteps = 21;       // 0.35 s
constexpr int kPowerReloadSteps = 10;  // 6 a second
constexpr int kHeldFireSteps = 9;

}  // namespace

void movePlayer(Player& player, const PlayerInput& input) {
    player.before = player.at;
    if (input.aim) player.targetY = kView.toField(*input.aim).y - kSnout.y;  // The snout follows the pointer.
    if (std::abs(input.steer.y) > std::abs(input.steer.x) / 2) {
        player.targetY.reset();
        player.at.y += std::copysign(kStride, input.steer.y);
    } else if (player.targetY) {
        player.at.y += std::clamp(*player.targetY - player.at.y, -kStride, kStride);
    }
    player.at = kField.clamp(player.at);
}

void reload(World& world) {
    Player& player = world.player;
    if (++player.reloadSteps == kReloadSteps) {
        player.reloadSteps = 0;
        if (player.ammo < kAmmoCap) ++player.ammo;
    }
    if (player.powerSteps == 0) return;
    if (--player.powerSteps % kPowerReloadSteps == 0) ++player.ammo;
    if (player.powerSteps == 0) world.events.push_back({EventKind::PoweredDown, player.at});
}

void fire(World& world, const PlayerInput& input) {
    Player& player = world.player;
    player.cooldownSteps = std::max(player.cooldownSteps - 1, 0);
    if (!input.fire && (!input.firing || player.cooldownSteps != 0)) return;
    if (player.ammo == 0) {
        if (input.fire) world.events.push_back({EventKind::FiredEmpty, player.at});
        return;
    }
    --player.ammo;
    player.cooldownSteps = kHeldFireSteps;
    player.firedTick = world.tick;
    world.shots.push_back({world.nextId++, player.at + kSnout});
    if (player.powerSteps > 0) world.shots.push_back({world.nextId++, player.at + kTail});
    world.events.push_back({EventKind::Fired, player.at + kSnout});
}

void powerUp(World& world) {
    world.player.powerSteps = kPowerSteps;
    world.player.ammo = std::max(world.player.ammo, kAmmoCap);
    world.events.push_back({EventKind::PoweredUp, world.player.at});
}

}  // namespace bullwark::smoke
