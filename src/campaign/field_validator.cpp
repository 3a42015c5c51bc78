#include "bullwark/campaign/field_validator.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/free_space.hpp"
#include "bullwark/campaign/ground.hpp"
#include "bullwark/campaign/props.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kNestSpawnRadius = 30;
/// A boss is heavy enough to squeeze through gaps narrower than itself.
constexpr float kBossSqueeze = 15;

bool hasLair(const Level& level, FoeKind kind) {
    return std::ranges::contains(level.lairs, kind, &Lair::kind);
}

/// What may move an egg or a boulder.
enum class Movers : std::uint8_t {
    Deliberate,  ///< The bull and streams.
    Any,         ///< Also eggs, hatchlings and enemies, by chance.
};

/// Where each size of body can go, with some gates open.
class FieldAccess {
public:
    FieldAccess(const Level& level, std::vector<physics::Wall> solids, Movers movers)
        : level_(&level),
          solids_(std::move(solids)),
          movers_(movers),
          bullSpace_(makeSpace(kBullRadius)),
          eggSpace_(makeSpace(kEggRadius)),
          bullComponents_(bullSpace_.findSpawnComponents({level.start})) {
        if (movers == Movers::Any) findDisturbedComponents();
        for (const PropPlan& prop : level.props) {
            if (prop.kind == PropKind::Boulder) weightComponents_.merge(findRange({prop.at}));
        }
        for (const Nest& nest : level.nests) {
            if (nest.shell == Shell::Heavy) weightComponents_.merge(findRange({nest.at, kNestSpawnRadius}));
        }
    }

    FreeSpace makeSpace(float bodyRadius) const { return {level_->walkable, solids_, bodyRadius}; }
    Movers getMovers() const { return movers_; }
    bool canBullReach(Circle target) const { return bullSpace_.canReach(bullComponents_, target); }

    bool canPress(const PropPlan& plate) const {
        const Circle target{plate.at, kPlateReach};
        const auto restsOnPlate = [&](const PropPlan& prop) {
            return prop.kind == PropKind::Boulder && overlaps(target, {prop.at, kEggRadius});
        };
        const auto laysOnPlate = [&](const Nest& nest) {
            return nest.shell == Shell::Heavy && overlaps(target, {nest.at, kNestSpawnRadius});
        };
        return canBullReach(target) || eggSpace_.canReach(weightComponents_, target) ||
               std::ranges::any_of(level_->props, restsOnPlate) ||
               std::ranges::any_of(level_->nests, laysOnPlate);
    }

    bool canWarm(const Nest& nest) const {
        const Circle spawnArea{nest.at, kNestSpawnRadius};
        const FreeSpace::Components range = findRange(spawnArea);
        return std::ranges::any_of(level_->props, [&](const PropPlan& prop) {
            const Circle warmth{prop.at, kWarmthRadius};
            return prop.kind == PropKind::Brazier &&
                   (overlaps(warmth, spawnArea) || eggSpace_.canReach(range, warmth));
        });
    }

private:
    void findDisturbedComponents() {
        for (const Nest& nest : level_->nests)
            disturbedComponents_.merge(eggSpace_.findSpawnComponents({nest.at, kNestSpawnRadius}));
        for (const Lair& lair : level_->lairs)
            disturbedComponents_.merge(eggSpace_.findSpawnComponents({lair.at}));
    }

    /// Where an egg or a boulder can be moved to. Empty if nothing moves it.
    FreeSpace::Components findRange(Circle spawnArea) const {
        const auto isInStream = [&](const Stream& stream) {
            return overlaps(stream.bed.nearestTo(spawnArea.centre), spawnArea);
        };
        const Circle touchArea{spawnArea.centre,
                               spawnArea.radius + kBullRadius + radiusOf(PropKind::Boulder)};
        const bool isMovable = canBullReach(touchArea) ||
                               eggSpace_.canReach(disturbedComponents_, touchArea) ||
                               std::ranges::any_of(level_->streams, isInStream);
        return isMovable ? eggSpace_.findSpawnComponents(spawnArea) : FreeSpace::Components{};
    }

    const Level* level_;
    std::vector<physics::Wall> solids_;
    Movers movers_;
    FreeSpace bullSpace_;
    FreeSpace eggSpace_;
    FreeSpace::Components bullComponents_;
    FreeSpace::Components disturbedComponents_;  ///< In `eggSpace_`: those with a nest or a lair.
    FreeSpace::Components weightComponents_;  ///< In `eggSpace_`: those of movable boulders and heavy eggs.
};

std::vector<physics::Wall> collectSolids(const Level& level, const std::vector<bool>& isGateOpen) {
    std::vector<physics::Wall> solids = level.walls;
    const bool stonesBreak = hasLair(level, FoeKind::Elder);
    for (const PropPlan& prop : level.props) {
        if (isRooted(prop.kind) && (prop.kind != PropKind::Stone || !stonesBreak))
            solids.push_back({prop.at, prop.at, radiusOf(prop.kind)});
    }
    for (std::size_t i = 0; i < level.gates.size(); ++i) {
        if (!isGateOpen[i]) solids.append_range(level.gates[i].bars);
    }
    return solids;
}

/// Opens each gate whose plate can be pressed, until no more can be.
FieldAccess openGates(const Level& level, Movers movers) {
    std::vector<bool> isGateOpen(level.gates.size());
    while (true) {
        FieldAccess access(level, collectSolids(level, isGateOpen), movers);
        bool hasOpened = false;
        for (const PropPlan& prop : level.props) {
            if (prop.kind != PropKind::Plate || isGateOpen[prop.gate] || !access.canPress(prop)) continue;
            isGateOpen[prop.gate] = true;
            hasOpened = true;
        }
        if (!hasOpened) return access;
    }
}

/// Why the boss cannot be hurt, or nothing if it can.
std::string_view findBossProblem(const Level& level, const FieldAccess& access, const Lair& boss) {
    const float radius = speciesOf(boss.kind).radius;
    const auto hasProp = [&](PropKind kind, auto isUsable) {
        return std::ranges::any_of(level.props,
                                   [&](const PropPlan& prop) { return prop.kind == kind && isUsable(prop); });
    };
    if (boss.kind == FoeKind::ToadKing) {
        const float boulderRadius = radiusOf(PropKind::Boulder);
        const FreeSpace space = access.makeSpace(boulderRadius);
        const auto canBowl = [&](const PropPlan& boulder) {
            return access.canBullReach({boulder.at, kBullRadius + boulderRadius}) &&
                   space.canReach(space.findSpawnComponents({boulder.at}), {boss.at, radius + boulderRadius});
        };
        return hasProp(PropKind::Boulder, canBowl)
                   ? ""
                   : "it cannot be beaten: the bull can bring no boulder to it";
    }
    const FreeSpace space = access.makeSpace(radius - kBossSqueeze);
    const FreeSpace::Components range = space.findSpawnComponents({boss.at});
    const auto canTouch = [&](const PropPlan& prop) {
        return space.canReach(range, {prop.at, radius + radiusOf(prop.kind)});
    };
    // The elder rushes at a bull that it cannot reach, and so may hit a stone by chance.
    const bool needsBull = boss.kind != FoeKind::Elder || access.getMovers() == Movers::Deliberate;
    if (needsBull && !access.canBullReach({boss.at, radius + kBullRadius})) return "the bull cannot reach it";
    if (boss.kind == FoeKind::Elder)
        return hasProp(PropKind::Stone, canTouch) ? "" : "it cannot be beaten: it can reach no stone";
    return hasProp(PropKind::Pod, canTouch) ? "" : "it cannot be beaten: it can reach no pod";
}

/// Whether the `productive` nests can lay the quota before the eggs of the `freezing` ones end the round.
bool canMeetQuota(const Level& level, std::span<const Nest> productive, std::span<const Nest> freezing) {
    std::vector<int> lossSteps;
    for (const Nest& nest : freezing) {
        for (int i = 0; i <= level.lossesAllowed; ++i)
            lossSteps.push_back(nest.firstStep + i * nest.everySteps + kFreezingSteps);
    }
    if (lossSteps.empty()) return !productive.empty();
    std::ranges::sort(lossSteps);
    const int lastStep = lossSteps[static_cast<std::size_t>(level.lossesAllowed)];

    int hatchlingCount = 0;
    for (const Nest& nest : productive) {
        const int layingSteps = lastStep * 3 / 2 - nest.firstStep;  // An empty nest lays half as fast again.
        if (layingSteps >= 0)
            hatchlingCount += (1 + layingSteps / nest.everySteps) * (nest.shell == Shell::Twin ? 2 : 1);
    }
    return hatchlingCount >= level.quota;
}

struct FieldAnalysis {
    bool isWinnable = false;
    std::vector<std::pair<const map::Object*, std::string_view>> findings{};
};

FieldAnalysis analyseField(const Level& level, const FieldObjects& objects, Movers movers) {
    const FieldAccess access = openGates(level, movers);
    std::vector<std::pair<const map::Object*, std::string_view>> findings;
    for (std::size_t i = 0; i < level.props.size(); ++i) {
        if (level.props[i].kind == PropKind::Plate && !access.canPress(level.props[i]))
            findings.emplace_back(
                objects.props[i],
                "the bull cannot reach this plate, nor bring a boulder or a heavy egg to it");
    }

    const FreeSpace larvaSpace = access.makeSpace(kLarvaRadius);
    std::vector<Nest> productive;
    std::vector<Nest> freezing;
    for (std::size_t i = 0; i < level.nests.size(); ++i) {
        const Nest& nest = level.nests[i];
        const FreeSpace::Components range = larvaSpace.findSpawnComponents({nest.at, kNestSpawnRadius});
        const auto isReachable = [&](Vec2 haven) {
            return larvaSpace.canReach(range, {haven, kHavenRadius});
        };
        if (nest.shell == Shell::Cold && !access.canWarm(nest)) {
            freezing.push_back(nest);
            findings.emplace_back(objects.nests[i], "its cold eggs cannot be brought to a brazier");
        } else if (std::ranges::any_of(level.havens, isReachable)) {
            productive.push_back(nest);
        } else {
            findings.emplace_back(objects.nests[i],
                                  "a closed gate or a narrow gap cuts it off from every haven");
        }
    }

    bool isWinnable = canMeetQuota(level, productive, freezing);
    for (std::size_t i = 0; i < level.lairs.size(); ++i) {
        const std::string_view problem =
            isBoss(level.lairs[i].kind) ? findBossProblem(level, access, level.lairs[i]) : "";
        if (problem.empty()) continue;
        findings.emplace_back(objects.lairs[i], problem);
        isWinnable = false;
    }
    return {isWinnable, findings};
}

}  // namespace

void validateReachability(const Level& level, const FieldObjects& objects, map::Inspection& inspection) {
    const FieldAnalysis deliberate = analyseField(level, objects, Movers::Deliberate);
    // A field that can be won only by chance still plays.
    const bool isWinnable = deliberate.isWinnable || analyseField(level, objects, Movers::Any).isWinnable;
    for (const auto& [object, cause] : deliberate.findings)
        isWinnable ? inspection.warn(*object, cause) : inspection.complain(*object, cause);
}

}  // namespace bullwark::campaign
