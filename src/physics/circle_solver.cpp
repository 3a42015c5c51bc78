#include "bullwark/physics/circle_solver.hpp"

#include <algorithm>

namespace bullwark::physics {

void CircleSolver::solve(const ContactTable& table, std::span<const Wall> walls) {
    contacts_.clear();
    const bool byMass = table.uses(Meeting::Jostle) || table.uses(Meeting::Collide);
    if (byMass) byMass_.run(bodies_, table, walls, grid_, contacts_);
    if (!byMass || table.uses(Meeting::Push)) byPush_.run(bodies_, table, grid_, contacts_);

    std::ranges::sort(contacts_);
    contacts_.erase(std::ranges::unique(contacts_).begin(), contacts_.end());
}

}  // namespace bullwark::physics
