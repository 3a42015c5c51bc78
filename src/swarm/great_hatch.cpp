#include "bullwark/swarm/great_hatch.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "bullwark/campaign/effects.hpp"
#include "bullwark/campaign/herding_mode.hpp"
#include "bullwark/campaign/view.hpp"
#include "bullwark/herd/results.hpp"
#include "bullwark/swarm/beach.hpp"
#include "bullwark/swarm/bot.hpp"
#include "bullwark/swarm/rules.hpp"
#include "bullwark/swarm/view.hpp"

namespace bullwark::swarm {

namespace {

constexpr int kHighTidePercent = 80;

class GreatHatch final : public Mode {
public:
    explicit GreatHatch(const Start& start)
        : beach_(layOutBeach(start.seed)),
          world_(newWorld(beach_, start.seed, static_cast<std::size_t>(start.players),
                          start.crowd.value_or(kUsualCount))) {}

    void step(std::span<const PlayerInput> inputs) override {
        swarm::step(world_, inputs, workspace_);
        campaign::addEffects(world_);
    }

    PlayerInput goodInput(std::size_t player) override { return bots_.at(player).next(world_, player); }

    int tick() const override { return world_.tick; }
    std::vector<std::string_view> sheetsToCome() const override { return {"bull_moves", "moves"}; }
    Outcome outcome() const override { return world_.outcome; }
    Record record() const override {
        return {world_.percentOf(world_.saved), world_.lost, world_.playedSteps};
    }

    Result result() const override {
        const bool won = world_.outcome == Outcome::Won;
        const int percent = record().score;
        return {.headline = won ? words::kSwarmWonHeadline : words::kSwarmLostHeadline,
                .remark = fmt::format(words::kSwarmRemark, world_.saved, world_.count),
                .medals = {{"quota", words::kSafeHerd, fmt::format(words::kSaveShare, kGoalPercent), won},
                           {"none_lost", words::kHighTide, fmt::format(words::kSaveShare, kHighTidePercent),
                            percent >= kHighTidePercent},
                           {"star", words::kGroundskeeper, std::string(words::kGroundskeeperDetail),
                            !std::ranges::contains(world_.pits, kLongAgo, &Pit::pluggedTick)}},
                .figures = {{"saved", words::kSaved, fmt::format(words::kPercent, percent)},
                            {"lost", words::kLost, fmt::to_string(world_.lost)},
                            {"time", words::kTime, clockTime(world_.playedSteps)}},
                .onlookers = herd::onlookersOf(won)};
    }

    RoundInfo getInfo() const override {
        return {.customCrowd = world_.count == kUsualCount ? std::nullopt : std::optional{world_.count}};
    }

    State state() const override {
        State state = campaign::stateOf(world_);
        state.hash = hashOf(world_);
        state.fields = {{"saved", world_.saved}, {"count", world_.count}};
        int id = -1;  // Pits are not bodies, and have no id of their own.
        for (const Pit& pit : world_.pits) {
            if (!pit.plugged) state.objects.push_back({id, "pit", Circle{pit.at, kPitRadius}});
            --id;
        }
        for (const Hatchling& hatchling : world_.crowd)
            state.objects.push_back({hatchling.id, "larva", Circle{hatchling.at, world_.hatchlingRadius}});
        return state;
    }

    void drawWorld(Canvas& canvas, const ViewOptions& options) const override {
        swarm::drawWorld(canvas, world_, options);
    }
    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        swarm::drawHud(canvas, world_, options);
    }
    void drawDebug(Canvas& canvas) const override { campaign::drawDebug(canvas, world_); }

    /// Thousands of fates are heard as a murmur, a few times a second.
    void addCues(Cues& cues) const override {
        constexpr int kMurmurSteps = 25;
        campaign::addCues(world_, cues);
        if (std::ranges::contains(world_.pits, world_.tick, &Pit::pluggedTick)) cues.push_back({"plug"});
        if (world_.outcome == Outcome::Playing) addCountdown(kTideSteps - world_.playedSteps, cues);
        if (world_.tick % kMurmurSteps != 0) return;
        if (world_.hatched < world_.count) cues.push_back({"hatch", -0.6F});
        if (world_.stepsSince(world_.lastRescue.tick) < kMurmurSteps) cues.push_back({"chirps", 0.8F});
        if (world_.stepsSince(world_.fellTick) < kMurmurSteps) cues.push_back({"tumble", 0.3F});
    }

private:
    Beach beach_;
    World world_;
    campaign::Workspace workspace_;
    std::array<Groundskeeper, kMaxPlayers> bots_;
};

}  // namespace

std::unique_ptr<Mode> startGreatHatch(const Start& start) {
    return std::make_unique<GreatHatch>(start);
}

}  // namespace bullwark::swarm
