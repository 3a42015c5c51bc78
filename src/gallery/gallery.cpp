#include "bullwark/gallery/gallery.hpp"

#include <algorithm>
#include <filesystem>
#include <span>
#include <string>

#include <fmt/format.h>

#include "bullwark/gallery/effects.hpp"
#include "bullwark/gallery/rules.hpp"
#include "bullwark/gallery/view.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::gallery {
namespace {

constexpr int kStarScore = 150;
constexpr int kMedalStreak = 20;
constexpr int kMedalAimPercent = 80;
constexpr int kMinShotsForAim = 20;

class Gallery final : public Mode {
public:
    Gallery(Cast cast, const Start& start)
        : world_(newWorld(cast, start.seed)), silhouettes_(loadSilhouettes(start.assets, cast)) {}

    void step(std::span<const PlayerInput> inputs) override {
        gallery::step(world_, inputs.front(), silhouettes_);
    }
    PlayerInput goodInput(std::size_t) override { return gallery::goodInput(world_, silhouettes_); }

    int tick() const override { return world_.tick; }
    Outcome outcome() const override { return world_.outcome; }
    Record record() const override { return {.score = world_.score, .steps = world_.playedSteps}; }

    Result result() const override {
        const int aim = 100 * world_.hits / std::max(world_.shots, 1);
        Result result = world_.cast == Cast::Haunt ? hauntEnding() : ravensEnding();
        result.medals = {
            {"star", words::kHighScore, fmt::format(words::kHighScoreDetail, kStarScore),
             world_.score >= kStarScore},
            {"streak", words::kOnFire, fmt::format(words::kOnFireDetail, kMedalStreak),
             world_.longestStreak >= kMedalStreak},
            {"aim", words::kSharpEye, fmt::format(words::kSharpEyeDetail, kMedalAimPercent, kMinShotsForAim),
             aim >= kMedalAimPercent && world_.shots >= kMinShotsForAim}};
        result.figures = {{"score", words::kScore, fmt::to_string(world_.score)},
                          {"streak", words::kLongestStreak, fmt::to_string(world_.longestStreak)},
                          {"aim", words::kAim, fmt::format(words::kPercent, aim)}};
        return result;
    }

    State state() const override {
        State state{.hash = hashOf(world_), .fields = {{"streak", world_.streak}}};
        for (const Target& target : world_.targets) {
            state.objects.push_back({target.id, speciesOf(target.kind).name, target.box()});
            if (target.kind == Kind::ArmouredRaven) state.objects.back().lives = 2;
        }
        return state;
    }

    void drawWorld(Canvas& canvas, const ViewOptions& options) const override {
        gallery::drawWorld(canvas, world_, options);
    }
    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        gallery::drawHud(canvas, world_, options);
    }
    void addCues(Cues& cues) const override { gallery::addCues(world_, cues); }

private:
    static Result ravensEnding() {
        return {.headline = words::kRavensHeadline,
                .remark = std::string(words::kRavensRemark),
                .onlookers = {{"portrait/bull_glum", kLeftOfBoard}, {"raven/fly", {1135, 430}}}};
    }

    Result hauntEnding() const {
        const bool won = world_.outcome == Outcome::Won;
        return {.headline = won ? words::kHauntWonHeadline : words::kHauntLostHeadline,
                .remark = won ? std::string(words::kHauntWonRemark)
                              : fmt::format(words::kHauntLostRemark, kHauntQuota),
                .onlookers = {{won ? "portrait/bull_cheer" : "portrait/bull_glum", kLeftOfBoard},
                              {"ghost/move", {1140, 420}},
                              {"worm/move", {1110, 590}}}};
    }

    World world_;
    Silhouettes silhouettes_;
};

}  // namespace

Silhouettes loadSilhouettes(const std::filesystem::path& assets, Cast cast) {
    Silhouettes silhouettes;
    for (std::size_t i = 0; i < kSpecies.size(); ++i) {
        const Species& species = kSpecies.at(i);
        const Cast home = static_cast<Kind>(i) < Kind::Worm ? Cast::Ravens : Cast::Haunt;
        if (home != cast) continue;
        silhouettes.at(i) = loadMasks(assets / "masks" / fmt::format("{}.json", species.sheet),
                                      fmt::format("{}/{}", species.sheet, species.motion));
    }
    return silhouettes;
}

std::unique_ptr<Mode> startGallery(Cast cast, const Start& start) {
    return std::make_unique<Gallery>(cast, start);
}

}  // namespace bullwark::gallery
