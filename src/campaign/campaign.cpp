#include "bullwark/campaign/campaign.hpp"

#include <span>
#include <utility>

#include <fmt/format.h>

#include "bullwark/campaign/herding_mode.hpp"
#include "bullwark/campaign/hud.hpp"
#include "bullwark/herd/hud.hpp"
#include "bullwark/herd/results.hpp"
#include "bullwark/mode/hud_parts.hpp"

namespace bullwark::campaign {

namespace {

class Campaign final : public HerdingMode {
public:
    Campaign(Level level, const Start& start) {
        enter(std::move(level), start.seed, static_cast<std::size_t>(start.players));
    }

    void step(std::span<const PlayerInput> inputs) override { play(inputs); }
    RoundInfo getInfo() const override { return {.loadReport = world().level->loadReport}; }
    Outcome outcome() const override { return world().outcome; }
    Record record() const override { return {world().points, world().lost, world().playedSteps}; }
    Hint hint() const override { return {world().level->hint, tick()}; }

    Result result() const override {
        Result result = herd::resultOf(world());
        result.figures.front() = {"score", words::kScore, fmt::to_string(world().points)};
        if (outcome() == Outcome::Won && world().lost > 0) result.remark = words::kLevelWonRemark;
        return result;
    }

    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        drawHerdingHud(canvas, options);
        fadeOverCreatures(canvas, world(), "hud/lost");
        herd::drawLost(canvas, world(), {world().tick, options.blend});
        drawPlank(canvas, world(), clockFace(canvas, world().playedSteps),
                  canvas.format("{}", world().points));
    }
};

}  // namespace

std::unique_ptr<Mode> startLevel(const std::filesystem::path& file, const Start& start) {
    return std::make_unique<Campaign>(loadLevel(file, start.checkImage), start);
}

}  // namespace bullwark::campaign
