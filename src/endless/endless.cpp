#include "bullwark/endless/endless.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "bullwark/campaign/foes.hpp"
#include "bullwark/campaign/herding_mode.hpp"
#include "bullwark/campaign/hud.hpp"
#include "bullwark/core/hash.hpp"
#include "bullwark/endless/arena.hpp"
#include "bullwark/endless/picker.hpp"
#include "bullwark/endless/run.hpp"
#include "bullwark/herd/hud.hpp"
#include "bullwark/herd/results.hpp"
#include "bullwark/map/tmx.hpp"
#include "bullwark/mode/theme.hpp"

namespace bullwark::endless {

namespace {

constexpr int kMedalWave = 5;
constexpr int kCrownWave = 15;
constexpr int kMedalSaved = 150;

using RegionScenery = std::array<std::shared_ptr<const MapArt>, 3>;

/// All regions are read at the start, so that a damaged file cannot end a run.
RegionScenery loadScenery(const std::filesystem::path& assets) {
    RegionScenery scenery;
    for (std::size_t i = 0; i < scenery.size(); ++i) {
        const map::Map map =
            map::readMap(assets / "maps/endless" / fmt::format("{}.tmx", campaign::kRegionNames.at(i)));
        map::Inspection inspection(map);
        scenery.at(i) = std::make_shared<MapArt>(map, 1, inspection, CheckImage{});
        inspection.finish();
    }
    return scenery;
}

class Endless final : public campaign::HerdingMode {
public:
    explicit Endless(const Start& start)
        : scenery_(loadScenery(start.assets)), run_(runFrom(start.bookmark, start.seed)) {
        // A run that was left at the choice shows the field that it had just won.
        enterWave(run_.wave - (run_.owedUpgrade && run_.wave > 1 ? 1 : 0),
                  static_cast<std::size_t>(start.players));
        if (run_.owedUpgrade) picker_.emplace(offerFor(run_));
        if (run_.wave > 1) bookmark_ = bookmarkOf(run_);
    }

    void step(std::span<const PlayerInput> inputs) override {
        upgraded_ = false;
        if (picker_) {
            choose(*picker_, inputs);
            return;
        }
        play(inputs);
        if (world().outcome == Outcome::Won) clearWave();
        if (world().outcome == Outcome::Lost) bookmark_ = {};
    }

    /// It takes whatever is in the middle, unless it is short of hearts.
    PlayerInput goodInput(std::size_t player) override {
        if (!picker_) return HerdingMode::goodInput(player);
        const auto offer = picker_->offer();
        const bool wantsAnother = run_.hearts <= 4 && std::ranges::contains(offer, kSecondWind) &&
                                  offer[picker_->focus()] != kSecondWind;
        const bool presses = player == 0 && tick() % 20 == 0;
        return {.steer = {presses && wantsAnother ? 1.0F : 0, 0}, .fire = presses && !wantsAnother};
    }

    Outcome outcome() const override {
        return !picker_ && world().outcome == Outcome::Lost ? Outcome::Lost : Outcome::Playing;
    }

    Record record() const override {
        if (picker_) return {run_.saved, run_.lost, run_.steps};
        return {run_.saved + world().saved, run_.lost + world().lost, run_.steps + world().playedSteps};
    }

    Result result() const override {
        const Record totals = record();
        return {.headline = words::kEndlessHeadline,
                .remark = fmt::format(words::kEndlessRemark, run_.seed),
                .medals = {{"wave", words::kWaveRider, fmt::format(words::kClearWave, kMedalWave),
                            run_.wave > kMedalWave},
                           {"quota", words::kGreatHerd, fmt::format(words::kGreatHerdDetail, kMedalSaved),
                            totals.score >= kMedalSaved},
                           {"crown", words::kUnbowed, fmt::format(words::kClearWave, kCrownWave),
                            run_.wave > kCrownWave}},
                .figures = {{"wave", words::kWave, fmt::to_string(run_.wave)},
                            {"saved", words::kSaved, fmt::to_string(totals.score)},
                            {"time", words::kTime, clockTime(totals.steps)}},
                .onlookers = herd::onlookersOf(run_.wave > kMedalWave),
                .hatchlingsSaved = totals.score};
    }

    RoundInfo getInfo() const override { return {.seed = run_.seed}; }

    State state() const override {
        State state = HerdingMode::state();
        Hasher hasher;
        hasher.add(state.hash, run_.seed, run_.wave, run_.hearts, picker_ ? picker_->focus() + 1 : 0);
        state.hash = hasher.value();
        state.fields.insert(state.fields.end(), {{"wave", run_.wave}, {"lives", hearts()}});
        return state;
    }

    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        drawHerdingHud(canvas, options);
        campaign::fadeOverCreatures(canvas, world(), "hud/lost");
        herd::drawLives(canvas, {words::kHearts, "heart", kMostHearts, hearts()},
                        canvas.format("{}", hearts()),
                        Moment{world().tick, options.blend}.secondsSince(world().lostTick));
        campaign::drawPlank(canvas, world(), canvas.format(words::kWaveNumber, run_.wave - (picker_ ? 1 : 0)),
                            canvas.format("{}", record().score));
        canvas.add(
            Text{canvas.format(words::kSeedNumber, run_.seed), theme::body(18, theme::kLilac), {640, 84}});
        Vec2 at{316, 682};
        for (std::size_t i = 0; i < campaign::kPerkCount; ++i) {
            if (!run_.perks.test(i)) continue;
            canvas.add(
                canvas.resized(canvas.atlas().still("upgrade/{}", kUpgradeNames.at(i)), {0.33F, 0.33F}), at);
            at.x += 34;
        }
        if (picker_) picker_->draw(canvas, run_.wave - 1);
    }

    void addCues(Cues& cues) const override {
        HerdingMode::addCues(cues);
        if (picker_) picker_->addCues(cues);
        if (upgraded_) cues.push_back({"upgrade"});
    }

    Hint hint() const override {
        if (campaign::standingBoss(world()) == nullptr || picker_) return {};
        return {words::kBossHints.at(std::to_underlying(world().level->region)), world().tick};
    }

    bool isChoosing() const override { return picker_.has_value(); }
    const Bookmark* bookmark() const override { return &bookmark_; }

private:
    int hearts() const { return picker_ ? run_.hearts : std::max(0, run_.hearts - world().lost); }

    void enterWave(int wave, std::size_t players) {
        campaign::Level level = layOutWave(run_.seed, wave);
        level.lossesAllowed = run_.hearts - 1;
        level.art = scenery_.at(std::to_underlying(level.region));
        if (run_.owedUpgrade) level.nests.clear();
        if (run_.owedUpgrade) level.lairs.clear();
        enter(std::move(level), run_.seed + static_cast<Seed>(wave), players, run_.perks);
    }

    void clearWave() {
        const Record totals = record();
        run_ = {run_.seed,   run_.wave + 1, std::min(hearts() + 1, kMostHearts),
                run_.perks,  true,          totals.score,
                totals.lost, totals.steps};
        picker_.emplace(offerFor(run_));
        bookmark_ = bookmarkOf(run_);
    }

    void choose(Picker& picker, std::span<const PlayerInput> inputs) {
        const std::array<PlayerInput, kMaxPlayers> resting{};
        play(std::span{resting}.first(inputs.size()));
        const auto upgrade = picker.step(inputs);
        if (!upgrade) return;
        takeUpgrade(run_, *upgrade);
        picker_.reset();
        upgraded_ = true;
        bookmark_ = bookmarkOf(run_);
        enterWave(run_.wave, inputs.size());
    }

    RegionScenery scenery_;
    Run run_;
    std::optional<Picker> picker_;
    bool upgraded_ = false;
    Bookmark bookmark_;
};

}  // namespace

std::unique_ptr<Mode> startEndless(const Start& start) {
    return std::make_unique<Endless>(start);
}

}  // namespace bullwark::endless
