#include "bullwark/campaign/routes.hpp"

#include <algorithm>
#include <utility>

namespace bullwark::campaign {

namespace {

constexpr std::size_t kGoalsRemembered = 512;
constexpr float kClosedMargin = 12;
constexpr float kElbowRoom = 36;
constexpr std::uint8_t kCramped = 5;
constexpr std::uint8_t kShunned = 20;
constexpr int kStraightCost = 5;
constexpr int kDiagonalCost = 7;

}  // namespace

Routes::Routes(const Rect& area, std::span<const physics::Wall> solids, std::span<const Circle> shunned,
               std::span<const Vec2> destinations)
    : area_(area), columns_(static_cast<int>(area.width() / kCell) + 3) {
    effort_.resize(static_cast<std::size_t>(columns_) *
                   (static_cast<std::size_t>(area.height() / kCell) + 3));
    for (int cell = 0; cell < std::ssize(effort_); ++cell) {
        const Vec2 at = centreOf(cell);
        if (cellAt(at) != cell) continue;
        float room = kFar;
        for (const physics::Wall& solid : solids)
            room = std::min(room, distance(at, solid.nearestTo(at).centre) - solid.radius);
        const bool risky =
            std::ranges::any_of(shunned, [&](Circle danger) { return overlaps(danger, {at, kElbowRoom}); });
        const std::uint8_t effort = room < kElbowRoom ? kCramped : 1;
        if (room >= kClosedMargin) effort_[static_cast<std::size_t>(cell)] = risky ? kShunned : effort;
    }
    slotOfGoal_.assign(effort_.size(), -1);
    goalInSlot_.assign(kGoalsRemembered, 0);
    costs_.resize(kGoalsRemembered * effort_.size());
    frontier_.reserve(effort_.size());

    std::vector<int> destinationCells;
    for (const Vec2 destination : destinations) destinationCells.push_back(openCellNear(destination));
    std::vector<Cost> costs(effort_.size());
    nearestDestinations_.resize(effort_.size());
    search(destinationCells, costs, nearestDestinations_);
}

int Routes::cellAt(Vec2 point) const {
    const Vec2 cell = (area_.clamp(point) - Vec2{area_.left, area_.top}) / kCell;
    return (static_cast<int>(cell.y) + 1) * columns_ + static_cast<int>(cell.x) + 1;
}

Vec2 Routes::centreOf(int cell) const {
    const std::div_t place = std::div(cell, columns_);
    return Vec2{area_.left, area_.top} +
           Vec2{static_cast<float>(place.rem) - 0.5F, static_cast<float>(place.quot) - 0.5F} * kCell;
}

/// Something that stands against a wall may have its centre in a closed cell.
int Routes::openCellNear(Vec2 point) const {
    for (const float reach : {0.0F, 0.7F, 1.5F, 2.5F, 3.5F}) {
        for (const Vec2 way : {Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, -1}}) {
            const int cell = cellAt(point + way * (reach * kCell));
            if (effort_[static_cast<std::size_t>(cell)] != 0) return cell;
        }
    }
    return cellAt(point);
}

std::span<const Routes::Cost> Routes::costsTo(Vec2 goal) const {
    const int cell = openCellNear(goal);
    int& slot = slotOfGoal_[static_cast<std::size_t>(cell)];
    const auto costsIn = [&](int index) {
        return std::span{costs_}.subspan(static_cast<std::size_t>(index) * effort_.size(), effort_.size());
    };
    if (slot < 0) {
        const std::size_t oldest = nextSlot_++ % kGoalsRemembered;
        slotOfGoal_[static_cast<std::size_t>(std::exchange(goalInSlot_[oldest], cell))] = -1;
        slot = static_cast<int>(oldest);
        search({&cell, 1}, costsIn(slot));
    }
    return costsIn(slot);
}

void Routes::search(std::span<const int> goals, std::span<Cost> costs, std::span<int> goalIndices) const {
    std::ranges::fill(costs, kNever);
    frontier_.clear();
    for (std::size_t i = 0; i < goals.size(); ++i)
        relax(static_cast<std::size_t>(goals[i]), 0, static_cast<int>(i), costs, goalIndices);

    while (!frontier_.empty()) {
        std::ranges::pop_heap(frontier_, std::greater{});
        const int cost = frontier_.back().first;
        const auto cell = static_cast<std::size_t>(frontier_.back().second);
        frontier_.pop_back();
        if (std::cmp_greater(cost, costs[cell])) continue;
        const int goalIndex = goalIndices.empty() ? 0 : goalIndices[cell];
        for (const int down : {-columns_, 0, columns_}) {
            for (const int across : {-1, 0, 1}) {
                const std::size_t next = cell + static_cast<std::size_t>(down + across);
                const int nextCost =
                    cost + effort_[next] * (down != 0 && across != 0 ? kDiagonalCost : kStraightCost);
                if (effort_[next] != 0 && std::cmp_less_equal(nextCost, costs[next]))
                    relax(next, nextCost, goalIndex, costs, goalIndices);
            }
        }
    }
}

void Routes::relax(std::size_t cell, int cost, int goalIndex, std::span<Cost> costs,
                   std::span<int> goalIndices) const {
    const bool isTie = std::cmp_equal(cost, costs[cell]);
    if (!goalIndices.empty()) goalIndices[cell] = isTie ? std::min(goalIndices[cell], goalIndex) : goalIndex;
    if (isTie) return;
    costs[cell] = static_cast<Cost>(cost);
    frontier_.emplace_back(cost, static_cast<int>(cell));
    std::ranges::push_heap(frontier_, std::greater{});
}

int Routes::nextCell(int cell, std::span<const Cost> costs) const {
    const auto costOf = [&](int index) { return costs[static_cast<std::size_t>(index)]; };
    int best = cell;
    for (const int down : {0, -columns_, columns_}) {
        for (const int across : {0, -1, 1}) {
            if (costOf(cell + down + across) < costOf(best)) best = cell + down + across;
        }
    }
    return best;
}

Vec2 Routes::wayTo(Vec2 from, Vec2 goal) const {
    if (isOpen(from, goal)) return direction(goal - from);
    const std::span<const Cost> costs = costsTo(goal);
    // Aiming two cells ahead rounds off the grid's corners.
    const int ahead = nextCell(nextCell(cellAt(from), costs), costs);
    const Cost left = costs[static_cast<std::size_t>(ahead)];
    return direction((left == 0 || left == kNever ? goal : centreOf(ahead)) - from);
}

float Routes::lengthOf(Vec2 from, Vec2 goal) const {
    const Cost cost = costsTo(goal)[static_cast<std::size_t>(openCellNear(from))];
    return cost == kNever ? kFar : static_cast<float>(cost) * kCell / kStraightCost;
}

std::size_t Routes::findNearestDestination(Vec2 from) const {
    return static_cast<std::size_t>(nearestDestinations_[static_cast<std::size_t>(openCellNear(from))]);
}

bool Routes::isOpen(Vec2 from, Vec2 to) const {
    const int samples = static_cast<int>(distance(from, to) / (kCell / 2));
    for (int i = 1; i < samples; ++i) {
        const std::uint8_t effort = effort_[static_cast<std::size_t>(
            cellAt(lerp(from, to, static_cast<float>(i) / static_cast<float>(samples))))];
        // Either end may well be close to something.
        const bool nearAnEnd = i < 3 || i > samples - 3;
        if (effort == 0 || (effort > 1 && !nearAnEnd)) return false;
    }
    return true;
}

}  // namespace bullwark::campaign
