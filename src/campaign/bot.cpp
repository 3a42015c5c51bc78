#include "bullwark/campaign/bot.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/ground.hpp"
#include "bullwark/campaign/props.hpp"
#include "bullwark/campaign/tactics.hpp"

namespace bullwark::campaign {

namespace {

/// Weighs up one step for one bull, from the most pressing matter to the least.
class Herder {
public:
    Herder(const World& world, std::size_t player)
        : world_(world), player_(player), bull_(world.bulls[player]), at_(bull_.body.at) {}

    PlayerInput decide() const {
        PlayerInput input = chooseMove();
        input.call = canBellow() && wantsBellow();
        return input;
    }

private:
    static bool fearsBellow(const Foe& foe) { return flies(foe.kind); }
    static bool isActive(const Foe& foe) {
        return isAbroad(foe) && foe.health > 0 && foe.act != Act::Stunned;
    }
    bool canBellow(int inSteps = 0) const {
        return world_.stepsSince(bull_.bellowTick) + inSteps >= kBellowRecoverySteps;
    }
    float secondsTo(Vec2 place) const { return world_.level->routes.lengthOf(place, at_) / kWalkSpeed; }

    /// With several bulls, each leaves to the others what they are nearer to.
    bool isMine(Vec2 place) const { return nearest(world_.bulls, place) == &bull_; }

    PlayerInput chooseMove() const {
        if (const Foe* foe = worstThreat()) return fight(*foe);
        if (const Egg* egg = findById(world_.eggs, bull_.cradled)) return withoutHardTurn(carry(*egg));
        if (const Egg* cold = bestEgg(); cold != nullptr && cold->chilledSteps > kFreezingSteps / 3)
            return goTo(world_, bull_, cold->body.at);
        if (const auto input = lead()) return *input;
        if (const auto input = openGate()) return *input;
        const Foe* boss = standingBoss(world_, at_);
        const Egg* egg = bestEgg();
        if (boss != nullptr && (egg == nullptr || egg->shell != Shell::Cold)) return fightBoss(*boss);
        if (egg != nullptr) return goTo(world_, bull_, egg->body.at);
        if (const Foe* foe = nearest(world_.foes, at_, [&](const Foe& f) {
                return isOnTheGround(world_, f) && f.health > 0 && !isBoss(f.kind);
            })) {
            return charge(world_, bull_, foe->body);
        }
        const Larva* larva = nearest(world_.larvae, at_);
        return goTo(world_, bull_, larva != nullptr ? larva->body.at + Vec2{0, 70} : world_.level->start);
    }

    /// How soon it would cost a life, or nothing if it can be left.
    std::optional<float> secondsUntilLoss(const Foe& foe) const {
        if (foe.held)
            return secondsIn((foe.held->egg ? kSpiderDownSteps : kDigestSteps) -
                             world_.stepsSince(foe.held->tick));
        if (isBoss(foe.kind) || !isActive(foe)) return std::nullopt;
        if (foe.kind == FoeKind::Spider) return foe.act == Act::Roaming ? std::nullopt : std::optional{4.0F};
        const Larva* prey = nearest(world_.larvae, foe.body.at);
        const float apart = prey != nullptr ? distance(prey->body.at, foe.body.at) : kFar;
        if (apart > (foe.kind == FoeKind::Raven ? 420.0F : 300.0F)) return std::nullopt;
        return secondsIn(kDigestSteps) + (foe.act == Act::Telling ? 0.5F : 1 + apart / 100);
    }

    const Foe* worstThreat() const {
        const Foe* worst = nullptr;
        float least = kFar;
        for (const Foe& foe : world_.foes) {
            const auto left = secondsUntilLoss(foe);
            if (!left || (!foe.held && !isMine(foe.body.at))) continue;
            const float way = secondsTo(foe.body.at);
            const bool needsVoice = fearsBellow(foe) && (!foe.held || foe.kind != FoeKind::Ghost);
            const int waitSteps = static_cast<int>((foe.held ? *left : way + 1) * kStepsPerSecond);
            if (way - 0.7F > *left || (needsVoice && !canBellow(waitSteps)) ||
                (!foe.held && foe.kind != FoeKind::Spider && way > 2.5F))
                continue;
            if (*left + 2 * way >= least) continue;
            least = *left + 2 * way;
            worst = &foe;
        }
        return worst;
    }

    PlayerInput fight(const Foe& foe) const {
        const bool chargeHelps =
            isOnTheGround(world_, foe) || (foe.kind == FoeKind::Ghost && foe.held && !canBellow(20));
        if (chargeHelps) return charge(world_, bull_, foe.body);
        return distance(at_, foe.body.at) < 130 ? PlayerInput{} : goTo(world_, bull_, foe.body.at);
    }

    bool wantsBellow() const {
        bool spiritsAbout = false;
        for (const Foe& foe : world_.foes) {
            if (!fearsBellow(foe) || !isActive(foe)) continue;
            if (distance(foe.body.at, at_) < kBellowRadius) return true;
            spiritsAbout = spiritsAbout || secondsUntilLoss(foe);
        }
        const auto strays = std::ranges::count_if(world_.larvae, [&](const Larva& larva) {
            return larva.followsUntilTick < world_.tick + kStepsPerSecond &&
                   distance(larva.body.at, at_) < kBellowRadius;
        });
        const bool hasBoss = standingBoss(world_) != nullptr;
        return !spiritsAbout && !hasBoss && strays >= 2 && worstThreat() == nullptr;
    }

    std::optional<PlayerInput> lead() const {
        const auto follows = [&](const Larva& larva) {
            return isFollowing(world_, larva) && std::cmp_equal(larva.leader, player_);
        };
        const Larva* first = nearest(world_.larvae, at_, follows);
        if (first == nullptr || distance(first->body.at, nearestHaven(*world_.level, first->body.at)) < 190)
            return std::nullopt;
        return goTo(world_, bull_, nearestHaven(*world_.level, at_));
    }

    PlayerInput withoutHardTurn(PlayerInput input) const {
        const Vec2 aside = perpendicular(bull_.heading);
        if (dot(input.steer, bull_.heading) < 0)
            input.steer = aside * std::copysign(1.0F, dot(input.steer, aside));
        return input;
    }

    PlayerInput carry(const Egg& egg) const {
        if (egg.shell != Shell::Cold) return goTo(world_, bull_, nearestHaven(*world_.level, at_));
        const Prop* brazier =
            nearest(world_.props, at_, [](const Prop& prop) { return prop.kind == PropKind::Brazier; });
        if (brazier == nullptr || distance(egg.body.at, brazier->body.at) < kWarmthRadius - 15) return {};
        return goTo(world_, bull_, brazier->body.at);
    }

    std::optional<PlayerInput> openGate() const {
        for (std::size_t gate = 0; gate < world_.level->gates.size(); ++gate) {
            const physics::Wall& bar = world_.level->gates[gate].bars.front();
            const auto waits = [&](const Larva& larva) {
                return overlaps(bar.nearestTo(larva.body.at), larva.body.circle(), 60);
            };
            if (isOpen(world_, gate) || std::ranges::none_of(world_.larvae, waits)) continue;
            const auto opensIt = [&](const Prop& prop) {
                return prop.kind == PropKind::Plate && gateOf(world_, prop) == gate;
            };
            if (const Prop* plate = nearest(world_.props, at_, opensIt))
                return goTo(world_, bull_, plate->body.at);
        }
        return std::nullopt;
    }

    const Egg* bestEgg() const {
        const Egg* best = nullptr;
        float least = kFar;
        for (const Egg& egg : world_.eggs) {
            if (isWarm(world_, egg.body.at) || !isMine(egg.body.at)) continue;
            const float urgency = egg.shell == Shell::Cold ? 2 + secondsIn(egg.chilledSteps) / 4 : 0;
            const float cost = secondsTo(egg.body.at) + (egg.shell == Shell::Heavy ? 1.5F : 0) - urgency;
            if (cost >= least) continue;
            least = cost;
            best = &egg;
        }
        return best;
    }

    PlayerInput fightBoss(const Foe& boss) const {
        const auto find = [&](PropKind kind, Vec2 near) {
            return nearest(world_.props, near, [&](const Prop& prop) {
                const bool isSpent =
                    (kind == PropKind::Stone && !isWhole(world_, prop)) || length(prop.body.velocity) > 200;
                return prop.kind == kind && !isSpent;
            });
        };
        if (const Prop* boulder = find(PropKind::Boulder, at_);
            boulder != nullptr && boss.kind == FoeKind::ToadKing) {
            const bool gapes = boss.act == Act::Telling ||
                               (boss.act == Act::Striking && world_.stepsSince(boss.actTick) < 130);
            return bowl(world_, bull_, boulder->body, boss.body.at, !gapes);
        }
        if (const Prop* stone = find(PropKind::Stone, boss.body.at);
            stone != nullptr && boss.kind == FoeKind::Elder) {
            return goTo(world_, bull_,
                        world_.level->walkable.clamp(stone->body.at +
                                                     direction(stone->body.at - boss.body.at) * 110));
        }
        const Prop* pod = find(PropKind::Pod, boss.body.at);
        // With her back to the edge she can only be driven further into it, so she is left to come out.
        const bool hasRoom =
            pod != nullptr &&
            world_.level->walkable.contains(boss.body.at + direction(boss.body.at - pod->body.at) * 130);
        return hasRoom ? bowl(world_, bull_, boss.body, pod->body.at)
                       : goTo(world_, bull_, world_.level->start);
    }

    const World& world_;
    std::size_t player_;
    const Bull& bull_;
    Vec2 at_;
};

}  // namespace

PlayerInput goodInput(const World& world, std::size_t player) {
    return player < world.bulls.size() ? Herder(world, player).decide() : PlayerInput{};
}

}  // namespace bullwark::campaign
