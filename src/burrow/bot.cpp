#include "bullwark/burrow/bot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <deque>
#include <optional>
#include <queue>
#include <unordered_set>
#include <utility>

#include "bullwark/burrow/rules.hpp"
#include "bullwark/burrow/things.hpp"
#include "bullwark/core/hash.hpp"

namespace bullwark::burrow {

namespace {

constexpr int kMoveSteps = 6;
constexpr std::size_t kMostTried = 400'000;
constexpr int kUnreached = 1000;

constexpr std::array<PlayerInput, 9> kMoves{{{.steer = {1, 0}},
                                             {.steer = {-1, 0}},
                                             {},
                                             {.steer = {1, 0}, .action = true},
                                             {.steer = {-1, 0}, .action = true},
                                             {.action = true},
                                             {.steer = {1, 0}, .call = true},
                                             {.steer = {-1, 0}, .call = true},
                                             {.steer = {0, -1}}}};

using Distances = std::array<int, std::size_t{kColumns} * kRows>;

std::size_t cellAt(Vec2 point) {
    const Vec2 cell = Rect{0, 0, kColumns - 1, kRows - 1}.clamp(point / kTile);
    return static_cast<std::size_t>(cell.y) * kColumns + static_cast<std::size_t>(cell.x);
}

/// In tiles, for a calf that could fly. It steers the search, which finds out what is really possible.
Distances distancesTo(Vec2 goal, const World& world) {
    Distances distances;
    distances.fill(kUnreached);
    std::queue<std::pair<Vec2, int>> waiting({{goal, 0}});
    for (; !waiting.empty(); waiting.pop()) {
        const auto [at, far] = waiting.front();
        const Rect spot = Rect::around(at, {1, 1});
        const bool solid =
            std::ranges::any_of(world.room().solids, [&](const Rect& box) { return overlaps(box, spot); });
        if (solid || !kRoomArea.contains(at) || distances[cellAt(at)] != kUnreached) continue;
        distances[cellAt(at)] = far;
        for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}})
            waiting.emplace(at + way * kTile, far + 1);
        for (const Door& door : world.room().doors) {
            if (door.room == world.roomIndex && !door.finishes &&
                cellAt(door.arrival - Vec2{0, 1}) == cellAt(at)) {
                waiting.emplace(footOf(door.box) - Vec2{0, kTile / 2}, far + 1);
            }
        }
    }
    return distances;
}

/// The door that is fewest rooms from the ending.
std::size_t wayOut(const Level& level, std::size_t from) {
    std::vector<int> toEnding(level.size(), kUnreached);
    const auto through = [&](const Door& door) { return door.finishes ? 0 : toEnding[door.room] + 1; };
    for (std::size_t pass = 0; pass < level.size(); ++pass) {
        for (std::size_t i = 0; i < level.size(); ++i) {
            for (const Door& door : level[i].doors) toEnding[i] = std::min(toEnding[i], through(door));
        }
    }
    const std::vector<Door>& doors = level[from].doors;
    return static_cast<std::size_t>(std::ranges::min_element(doors, {}, through) - doors.begin());
}

/// Worlds that are this much alike are tried only once.
std::uint64_t likenessOf(const World& world, float fineness) {
    const auto coarse = [&](float value, float grain) {
        return static_cast<int>(std::floor(value * fineness / grain));
    };
    const Calf& calf = world.calf;
    Hasher hasher;
    hasher.add(coarse(calf.at.x, 15), coarse(calf.at.y, 32), coarse(calf.fallSpeed, 400), calf.holdsJump,
               world.carriesEgg);
    bool timed = false;
    for (std::size_t i = 0; i < world.touchedTicks.size(); ++i) {
        const Thing& thing = world.room().things[i];
        if (thing.kind == Kind::Crate) hasher.add(isThere(world, i));
        timed =
            timed || thing.kind == Kind::Lift || thing.kind == Kind::Spider || thing.kind == Kind::Crumble;
    }
    if (timed) hasher.add((world.tick - world.roomTick) / 24 % 10);
    return hasher.value();
}

class Search {
public:
    Search(const World& start, float fineness)
        : fineness_(fineness), exit_(wayOut(*start.level, start.roomIndex)) {
        toExit_ = distancesTo(footOf(start.room().doors[exit_].box) - Vec2{0, kTile / 2}, start);
        for (std::size_t i = 0; i < start.touchedTicks.size(); ++i) {
            if (start.room().things[i].kind != Kind::Egg || !isThere(start, i)) continue;
            const Vec2 egg = boxOf(start, i).centre();
            toEgg_ = distancesTo(egg, start);
            eggToExit_ = toExit_[cellAt(egg)];
        }
        nodes_.push_back({start});
        nodes_.back().world.particles = {};
        open_.emplace(0, 0);
    }

    /// Last step first. Empty if no way was found.
    std::vector<PlayerInput> run() {
        while (!open_.empty() && nodes_.size() < kMostTried) {
            const std::size_t index = open_.top().second;
            open_.pop();
            for (std::size_t move = 0; move < kMoves.size(); ++move) {
                if (tryMove(index, move)) return planTo(nodes_.size() - 1);
            }
            nodes_[index].world.touchedTicks = std::vector<int>();
        }
        return {};
    }

private:
    struct Node {
        World world;
        std::size_t parent = 0;
        std::size_t move = 0;
        int steps = 0;
    };

    /// Returns whether the move goes out by the right door.
    bool tryMove(std::size_t parent, std::size_t move) {
        trial_ = nodes_[parent].world;
        int steps = 0;
        for (; steps < kMoveSteps || trial_.phase != Phase::Playing; ++steps) {
            step(trial_, kMoves.at(move));
            if (trial_.phase == Phase::Hurt) return false;
            if (trial_.phase != Phase::Entering) continue;
            const Door& door = trial_.room().doors[trial_.door];
            if (trial_.door == exit_ && (trial_.carriesEgg || !toEgg_)) {
                nodes_.push_back({trial_, parent, move, steps + 1});
                return true;
            }
            if (door.room != trial_.roomIndex || door.finishes) return false;
        }
        if (!seen_.insert(likenessOf(trial_, fineness_)).second) return false;

        const std::size_t cell = cellAt(trial_.calf.box().centre());
        const int tilesLeft =
            toEgg_ && !trial_.carriesEgg ? (*toEgg_)[cell] + eggToExit_ + 20 : toExit_[cell];
        // Overrating what is left makes the search quick, and a small price on buttons keeps the play tidy.
        open_.emplace(trial_.tick + 30 * tilesLeft + static_cast<int>(move / 3), nodes_.size());
        nodes_.push_back({trial_, parent, move, steps});
        return false;
    }

    std::vector<PlayerInput> planTo(std::size_t index) const {
        std::vector<PlayerInput> plan;
        for (; index != 0; index = nodes_[index].parent) {
            plan.insert(plan.end(), static_cast<std::size_t>(nodes_[index].steps),
                        kMoves.at(nodes_[index].move));
        }
        return plan;
    }

    float fineness_;
    std::size_t exit_;
    Distances toExit_{};
    std::optional<Distances> toEgg_;
    int eggToExit_ = 0;
    std::deque<Node> nodes_;
    std::priority_queue<std::pair<int, std::size_t>, std::vector<std::pair<int, std::size_t>>, std::greater<>>
        open_;
    std::unordered_set<std::uint64_t> seen_;
    World trial_;
};

}  // namespace

PlayerInput Pathfinder::next(const World& world) {
    if (plan_.empty() && world.phase == Phase::Playing && world.outcome == Outcome::Playing && !stuck_) {
        plan_ = Search(world, 1).run();
        if (plan_.empty()) plan_ = Search(world, 3).run();  // Slower, but it misses less.
        stuck_ = plan_.empty();
    }
    if (plan_.empty()) return {};
    const PlayerInput input = plan_.back();
    plan_.pop_back();
    return input;
}

}  // namespace bullwark::burrow
