#include "bullwark/herd/classic.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "bullwark/herd/bot.hpp"
#include "bullwark/herd/hud.hpp"
#include "bullwark/herd/results.hpp"
#include "bullwark/herd/rules.hpp"
#include "bullwark/herd/sounds.hpp"
#include "bullwark/herd/view.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::herd {
namespace {

constexpr std::array<std::string_view, 5> kKindNames{"obstacle", "player", "enemy", "larva", "egg"};

class Classic final : public Mode {
public:
    explicit Classic(World& world) : world_(world) {}

    void step(std::span<const PlayerInput> inputs) override {
        herd::step(world_, inputs.front(), workspace_);
    }
    PlayerInput goodInput(std::size_t) override { return herd::goodInput(world_); }

    int tick() const override { return world_.tick; }
    std::vector<std::string_view> sheetsToCome() const override {
        return {"toadskin_", "barkskin_", "larva_", "egg_0", "egg_1", "egg_2", "marker"};
    }
    Outcome outcome() const override { return world_.outcome; }
    Record record() const override { return {world_.saved, world_.lost, world_.playedSteps}; }

    Result result() const override { return resultOf(world_); }

    State state() const override {
        State state{.hash = hashOf(world_)};
        forEachBody(world_, [&](Kind kind, const Body& body) {
            state.objects.push_back({body.id, kKindNames.at(std::to_underlying(kind)), body.circle()});
        });
        return state;
    }

    void drawWorld(Canvas& canvas, const ViewOptions& options) const override {
        herd::drawWorld(canvas, world_, options);
    }
    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        herd::drawHud(canvas, world_, options);
    }
    void drawDebug(Canvas& canvas) const override { herd::drawDebug(canvas, world_); }
    void addCues(Cues& cues) const override { herd::addCues(world_, cues); }

private:
    World& world_;
    Workspace workspace_;
};

}  // namespace

std::unique_ptr<Mode> startClassic(World& world, Seed seed) {
    world = newWorld(seed);
    return std::make_unique<Classic>(world);
}

}  // namespace bullwark::herd
