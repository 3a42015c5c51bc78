#include "bullwark/campaign/herding_mode.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bullwark/campaign/bot.hpp"
#include "bullwark/campaign/effects.hpp"
#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/hud.hpp"
#include "bullwark/campaign/view.hpp"

namespace bullwark::campaign {

State stateOf(const World& world) {
    State state{.hash = hashOf(world),
                .fields = {{"saved", world.saved}, {"quota", world.tuning.quota}},
                .view = world.viewFrom(world.camera)};
    const auto add = [&](const Body& body, std::string_view kind, std::optional<int> lives = {}) {
        state.objects.push_back({body.id, kind, body.circle(), lives});
    };
    for (const Bull& bull : world.bulls) add(bull.body, "player");
    for (const Prop& prop : world.props) add(prop.body, kPropNames.at(std::to_underlying(prop.kind)));
    for (const Foe& foe : world.foes) add(foe.body, kFoeNames.at(std::to_underlying(foe.kind)), foe.health);
    for (const Egg& egg : world.eggs) add(egg.body, "egg");
    for (const Larva& larva : world.larvae) add(larva.body, "larva");
    return state;
}

void HerdingMode::enter(Level level, Seed seed, std::size_t players, Perks perks) {
    level_ = std::move(level);
    world_ = newWorld(level_, seed, players, perks);
    rewinder_.startAt(world_);
}

void HerdingMode::play(std::span<const PlayerInput> inputs) {
    ++tick_;
    const bool asked =
        world_.outcome == Outcome::Playing && std::ranges::any_of(inputs, &PlayerInput::rewind);
    // Once it has run out it stays off until let go, or the world would tremble between two steps.
    rewindSpent_ = asked && (rewindSpent_ || !rewinder_.stepBack(world_));
    rewoundSteps_ = asked && !rewindSpent_ ? rewoundSteps_ + 1 : 0;
    if (rewoundSteps_ > 0) return;

    rewinder_.remember(world_);
    const int saved = world_.saved;
    campaign::step(world_, inputs, workspace_);
    addEffects(world_);
    rewinder_.refill(world_.saved - saved);
}

PlayerInput HerdingMode::goodInput(std::size_t player) {
    return campaign::goodInput(world_, player);
}

ViewOptions HerdingMode::inTimesDirection(ViewOptions options) const {
    if (rewoundSteps_ > 0) options.blend = 1 - options.blend;
    return options;
}

void HerdingMode::drawWorld(Canvas& canvas, const ViewOptions& options) const {
    campaign::drawWorld(canvas, world_, inTimesDirection(options));
    if (rewoundSteps_ > 0) canvas.add(canvas.atlas().still("veil/rewind"), {});
}

void HerdingMode::drawHerdingHud(Canvas& canvas, const ViewOptions& options) const {
    campaign::drawHud(canvas, world_, inTimesDirection(options));
    drawMeters(canvas, world_, rewinder_.meterShare());
}

void HerdingMode::drawDebug(Canvas& canvas) const {
    campaign::drawDebug(canvas, world_);
}

void HerdingMode::addCues(Cues& cues) const {
    constexpr int kFlutterSteps = 14;
    if (rewoundSteps_ == 0) campaign::addCues(world_, cues);
    if (rewoundSteps_ % kFlutterSteps == 1) cues.push_back({"rewind"});
}

std::optional<std::string_view> HerdingMode::music() const {
    return standingBoss(world_) != nullptr ? "boss" : kRegionNames.at(std::to_underlying(level_.region));
}

std::vector<std::string_view> HerdingMode::sheetsToCome() const {
    constexpr std::array<std::string_view, kFoeNames.size()> kOfFoes{
        "toad_",   "bark_",          "digger",     "wraith",           "dropper",
        "swooper", "boss_toad_king", "boss_elder", "boss_spider_queen"};
    std::vector<std::string_view> sheets{"bull_moves", "moves", "larva_0", "larva_1", "marker"};
    for (const Lair& lair : level_.lairs) sheets.push_back(kOfFoes.at(std::to_underlying(lair.kind)));
    return sheets;
}

}  // namespace bullwark::campaign
