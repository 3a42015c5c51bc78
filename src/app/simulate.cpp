#include <chrono>

#include "bullwark/app/installation.hpp"
#include "bullwark/app/state_json.hpp"
#include "bullwark/app/subcommands.hpp"
#include "bullwark/platform/screenshot.hpp"

namespace bullwark {
namespace {

/// A display that shows nothing and never waits.
class SimulatedHost final : public Host {
public:
    explicit SimulatedHost(const SimOptions& options) : options_(options) {}

    Duration awaitFrame(Devices&, Settings&) override {
        return std::chrono::ceil<Duration>(std::chrono::duration<double>(1 / options_.refreshHz));
    }

    bool allowsStep(const Round& round) override {
        const int tick = round.mode().tick();
        if (round.isOver() || tick >= options_.ticks) return false;
        if (options_.every > 0 && tick > 0 && tick % options_.every == 0) printState(round);
        return true;
    }

    void present(Game&) override {}

private:
    const SimOptions& options_;
};

}  // namespace

void simulate(const Options& options) {
    Launch launch = withInstallation(options.launch);
    launch.bot = launch.bot.value_or(Bot::Idle);
    launch.profileFolder.reset();  // A player's settings must not change a result.

    Game game(launch);
    SimulatedHost host(options.sim);
    game.run(host);
    if (options.sim.screenshot) {
        game.settle();
        platform::saveScreenshot(*options.sim.screenshot, launch.assets,
                                 [&](Canvas& canvas) { game.draw(canvas); });
    }
    printState(game.session().round);
}

}  // namespace bullwark
