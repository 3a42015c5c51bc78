#include "bullwark/smoke/smoke_sea.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "bullwark/mode/words.hpp"
#include "bullwark/smoke/effects.hpp"
#include "bullwark/smoke/rules.hpp"
#include "bullwark/smoke/view.hpp"

namespace bullwark::smoke {
namespace {

constexpr int kStarScorePerStage = 130;

class SmokeSea final : public Mode {
public:
    SmokeSea(std::span<const Stage> stages, Seed seed) : world_(newWorld(stages, seed)) {}

    void step(std::span<const PlayerInput> inputs) override { smoke::step(world_, inputs.front()); }
    PlayerInput goodInput(std::size_t) override { return smoke::goodInput(world_); }

    int tick() const override { return world_.tick; }
    Outcome outcome() const override { return world_.outcome; }
    Record record() const override { return {.score = world_.score, .steps = world_.playedSteps}; }

    Result result() const override {
        const bool won = world_.outcome == Outcome::Won;
        const int starScore = kStarScorePerStage * static_cast<int>(world_.stages.size());
        return {.headline = won ? words::kSmokeWonHeadline : words::kSmokeLostHeadline,
                .remark = remark(),
                .medals = {{"gear", words::kSafeHarbour, std::string(words::kSafeHarbourDetail), won},
                           {"star", words::kHighScore, fmt::format(words::kHighScoreDetail, starScore),
                            world_.score >= starScore},
                           {"aim", words::kUnscratched, std::string(words::kUnscratchedDetail),
                            won && world_.rammings == 0}},
                .figures = {{"score", words::kScore, fmt::to_string(world_.score)},
                            {"gear", words::kWrecks, fmt::to_string(world_.wrecks)},
                            {"aim", words::kRammings, fmt::to_string(world_.rammings)}},
                .onlookers = {{won ? "smoke/player/powered" : "smoke/player/plain", {160, 470}},
                              {won ? "smoke/lucky/0" : "smoke/angler1/0", {1130, 470}}}};
    }

    State state() const override {
        State state{
            .hash = hashOf(world_),
            .objects = {{0, "player", world_.player.box()}},
            .fields = {{"ammo", world_.player.ammo}, {"stage", static_cast<int>(world_.stageIndex) + 1}},
            .view = kView};
        for (const Shot& shot : world_.shots) state.objects.push_back({shot.id, "shot", shot.box()});
        for (const Enemy& enemy : world_.enemies)
            state.objects.push_back({enemy.id, speciesOf(enemy.kind).name, enemy.box(), enemy.lives});
        return state;
    }

    void drawWorld(Canvas& canvas, const ViewOptions& options) const override {
        smoke::drawWorld(canvas, world_, options);
    }
    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        smoke::drawHud(canvas, world_, options);
    }
    void addCues(Cues& cues) const override { smoke::addCues(world_, cues); }
    std::vector<std::string_view> sheetsToCome() const override {
        std::vector<std::string_view> sheets{"smoke_angler", "smoke_blasts",   "smoke_drone", "smoke_hive",
                                             "smoke_lucky",  "smoke_moonfish", "smoke_scrap"};
        if (world_.stages.size() > 1) sheets.emplace_back("smoke_boss");
        return sheets;
    }

    std::optional<std::string_view> music() const override {
        return world_.stage().hasBoss ? std::optional<std::string_view>{"boss"} : std::nullopt;
    }

private:
    std::string remark() const {
        if (world_.outcome == Outcome::Won) return std::string(words::kSmokeWonRemark);
        if (world_.stage().hasBoss) return std::string(words::kBossEscapedRemark);
        return fmt::format(words::kSmokeLostRemark, world_.stage().toBeat);
    }

    World world_;
};

}  // namespace

std::unique_ptr<Mode> startSmokeSea(std::span<const Stage> stages, const Start& start) {
    return std::make_unique<SmokeSea>(stages, start.seed);
}

}  // namespace bullwark::smoke
