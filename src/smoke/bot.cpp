#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "bullwark/smoke/player.hpp"
#include "bullwark/smoke/rules.hpp"

namespace bullwark::smoke {
namespace {

/// Whether something that flies right from here will meet the enemy within a shot's range.
bool isInLine(Vec2 from, const Enemy& enemy) {
    const Rect box = enemy.box();
    const float meeting =
        from.x + (box.left - from.x) * kShotSpeed / (kShotSpeed + enemy.speed + kScrollSpeed);
    return from.y > box.top && from.y < box.bottom && from.x < box.right && meeting < kShotRange;
}

/// The lives that each enemy will have left once the shots under way have landed.
class Forecast {
public:
    explicit Forecast(const World& world) : enemies_(world.enemies) {
        count_ = std::min(enemies_.size(), livesLeft_.size());
        for (std::size_t i = 0; i < count_; ++i) livesLeft_.at(i) = enemies_[i].lives;
        for (const Shot& shot : world.shots) {
            if (const auto index = firstInLine(shot.at)) --livesLeft_.at(*index);
        }
    }

    std::optional<std::size_t> firstInLine(Vec2 from) const {
        return least([&](const Enemy& enemy) { return isInLine(from, enemy) ? enemy.box().left : kFar; });
    }

    /// The surviving enemy of least cost, if any costs less than `kFar`.
    template <class Cost>
    std::optional<std::size_t> least(Cost costOf) const {
        std::optional<std::size_t> best;
        float lowest = kFar;
        for (std::size_t i = 0; i < count_; ++i) {
            const float cost = livesLeft_.at(i) > 0 ? costOf(enemies_[i]) : kFar;
            if (cost >= lowest) continue;
            lowest = cost;
            best = i;
        }
        return best;
    }

private:
    std::span<const Enemy> enemies_;
    std::array<int, 32> livesLeft_{};  ///< As many as it can keep in mind.
    std::size_t count_ = 0;
};

}  // namespace

PlayerInput goodInput(const World& world) {
    const Vec2 snout = world.player.at + kSnout;
    const Forecast forecast(world);
    const auto heightFor = [&](const Enemy& enemy) {
        return std::clamp(snout.y, enemy.box().top + 12, enemy.box().bottom - 12);
    };
    const auto quarry = forecast.least([&](const Enemy& enemy) {
        const bool isPassing = enemy.box().left < snout.x;
        const auto worth = static_cast<float>(enemy.kind == Kind::Lucky ? 200 : 0);
        return isPassing ? kFar : enemy.box().left + 2 * std::abs(heightFor(enemy) - snout.y) - worth;
    });

    PlayerInput input{.firing = forecast.firstInLine(snout).has_value()};
    if (quarry) input.aim = kView.toScreen({snout.x, heightFor(world.enemies[*quarry])});
    return input;
}

}  // namespace bullwark::smoke
