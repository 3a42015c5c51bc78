#include <algorithm>

#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/hud_parts.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/words.hpp"
#include "bullwark/smoke/view.hpp"

namespace bullwark::smoke {
namespace {

void drawAmmo(Canvas& canvas, const Player& player) {
    constexpr float kFirst = 311;
    constexpr float kSpacing = 11.6F;
    const Frame& bar = canvas.atlas().still("smoke/ammo/{}", player.powerSteps > 0 ? "powered" : "plain");
    for (int i = 0; i < std::min(player.ammo, kAmmoCap); ++i)
        canvas.add(bar, {kFirst + kSpacing * static_cast<float>(i), 40});
    if (player.ammo <= kAmmoCap) return;
    canvas.add(Text{canvas.format("{:+}", player.ammo - kAmmoCap),
                    theme::display(28, theme::kWhite),
                    {888, 40},
                    Align::Right});
}

/// What this stage still asks for.
void drawGoal(Canvas& canvas, const World& world) {
    const auto boss = std::ranges::find(world.enemies, Kind::Boss, &Enemy::kind);
    const int needed = world.stage().toBeat + 1 - (world.score - world.scoreBeforeStage);
    Text goal{words::kGoalMet, theme::display(22, theme::kLime), {1172, 40}, Align::Right};
    if (world.stage().hasBoss && boss != world.enemies.end()) {
        goal.words = canvas.format(words::kBossLives, boss->lives);
        goal.style.colour = theme::kRose;
    } else if (!world.stage().hasBoss && needed > 0) {
        goal.words = canvas.format(words::kPointsToGo, needed);
        goal.style.colour = theme::kCream;
    }
    canvas.add(goal);
}

void drawStageTitle(Canvas& canvas, const World& world) {
    const float seconds = secondsIn(world.stageSteps);
    if (world.stage().title.empty() || world.outcome != Outcome::Playing) return;
    const float opacity = ramp(seconds, 0, 0.3F) * ramp(seconds, 3, 2.4F);
    canvas.add(Text{.words = canvas.format(words::kStageNumber, world.stageIndex + 1, world.stages.size()),
                    .style = theme::display(26),
                    .at = {640, 220},
                    .opacity = opacity});
    canvas.add(Text{.words = world.stage().title,
                    .style = theme::display(60, theme::kGold),
                    .at = {640, 272},
                    .opacity = opacity});
}

}  // namespace

void drawHud(Canvas& canvas, const World& world, const ViewOptions& options) {
    const Moment now{world.tick, options.blend};
    drawTally(canvas, {40, 250}, 40, words::kScore, world.score, now.secondsSince(world.scoredTick));
    drawAmmo(canvas, world.player);
    drawCountdown(canvas, {984, 40}, world.stage().steps - world.stageSteps);
    drawGoal(canvas, world);
    drawStageTitle(canvas, world);
}

}  // namespace bullwark::smoke
