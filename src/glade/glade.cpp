#include "bullwark/glade/glade.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "bullwark/glade/rules.hpp"
#include "bullwark/glade/view.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::glade {
namespace {

constexpr int kParSteps = 25 * kStepsPerSecond;
constexpr int kMedalMoths = 100;

class Glade final : public Mode {
public:
    explicit Glade(const Start& start) : world_(newWorld(start)) {}

    void step(std::span<const PlayerInput> inputs) override { glade::step(world_, inputs.front()); }
    PlayerInput goodInput(std::size_t) override { return glade::goodInput(world_); }

    int tick() const override { return world_.tick; }
    Outcome outcome() const override { return world_.isOver() ? Outcome::Won : Outcome::Playing; }
    Record record() const override { return {.score = world_.eaten, .steps = world_.playedSteps}; }

    Result result() const override {
        return {.headline = words::kGladeHeadline,
                .remark = std::string(words::kGladeRemark),
                .medals = {{"mushroom", words::kFeast, fmt::format(words::kFeastDetail, kFeast), true},
                           {"moth", words::kMothFriend, fmt::format(words::kMothFriendDetail, kMedalMoths),
                            world_.moths >= kMedalMoths},
                           parMedal(world_.playedSteps, kParSteps, true)},
                .figures = {{"mushroom", words::kMushrooms, fmt::to_string(world_.eaten)},
                            {"moth", words::kMoths, fmt::to_string(world_.moths)},
                            {"time", words::kTime, clockTime(world_.playedSteps)}},
                .onlookers = {{"owlbear/cheer", kLeftOfBoard}, {"portrait/larva_cheer/1", {1120, 610}}}};
    }

    State state() const override {
        State state{.hash = hashOf(world_),
                    .objects = {{0, "player", Circle{world_.owlbear.at, kOwlbearRadius}}}};
        const auto add = [&](const auto& things, std::string_view kind, float radius) {
            for (const auto& thing : things)
                state.objects.push_back({thing.id, kind, Circle{thing.at, radius}});
        };
        add(world_.plants, "plant", kPlantRadius);
        add(world_.gates, "gate", kGateRadius);
        add(world_.mushrooms, "mushroom", kMushroomRadius);
        return state;
    }

    void drawWorld(Canvas& canvas, const ViewOptions& options) const override {
        glade::drawWorld(canvas, world_, options);
    }
    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        glade::drawHud(canvas, world_, options);
    }

    void addCues(Cues& cues) const override {
        // By event.
        constexpr std::array<std::string_view, 5> kSounds{"step", "rustle", "munch", "lay", "gate"};
        for (const Event& event : world_.events)
            cues.push_back({kSounds.at(std::to_underlying(event.kind)), panAt(event.at)});
    }

    std::optional<std::string_view> leadsTo() const override {
        if (!world_.gateEntered) return std::nullopt;
        return world_.gates[*world_.gateEntered].leadsTo.mode;
    }

private:
    World world_;
};

}  // namespace

std::unique_ptr<Mode> startGlade(const Start& start) {
    return std::make_unique<Glade>(start);
}

}  // namespace bullwark::glade
