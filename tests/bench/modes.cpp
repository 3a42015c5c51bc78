#include "bullwark/app/modes.hpp"

#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "bullwark/app/game.hpp"
#include "bullwark/platform/renderer.hpp"
#include "bullwark/platform/surface_painter.hpp"
#include "scene.hpp"
#include "support/paths.hpp"

namespace bullwark::bench {

namespace {

constexpr int kWarmingFrames = 180;  // In which most pictures are first fitted to the window.
constexpr int kTimedFrames = 900;

/// Draws in software at 1280 x 720, as the game does without a GPU, and times the two halves of each frame.
class TimingHost final : public Host {
public:
    explicit TimingHost(const std::filesystem::path& assets) : renderer_(painter_, assets) {}

    Duration awaitFrame(Devices&, Settings&) override {
        started_ = cpuMilliseconds();
        return Duration{16'666'667};
    }

    void present(Game& game) override {
        const double stepped = cpuMilliseconds();
        game.draw(renderer_.canvas());
        renderer_.render(Viewport({1280, 720}, {1280, 720}));
        if (++frames_ <= kWarmingFrames) return;
        steps.push_back(stepped - started_);
        draws.push_back(cpuMilliseconds() - stepped);
        wholes.push_back(steps.back() + draws.back());
    }

    std::vector<double> steps;
    std::vector<double> draws;
    std::vector<double> wholes;

private:
    platform::Surface screen_{SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888)};
    platform::SurfacePainter painter_{*screen_};
    platform::Renderer renderer_;
    double started_ = 0;
    int frames_ = 0;
};

}  // namespace

void benchModes(Seed seed) {
    herd::World unplayed;
    for (const ModeEntry& mode : allModes(unplayed)) {
        const Launch launch{.mode = std::string(mode.name),
                            .level = mode.level,
                            .seed = seed,
                            .bot = Bot::Good,
                            .assets = getAssetsDirectory(),
                            .keyNames = [](Key) { return "Key"; }};
        Game game(launch);
        TimingHost host(launch.assets);
        while (host.wholes.size() < kTimedFrames && !game.session().round.isOver()) game.frame(host);
        if (host.wholes.empty()) continue;
        std::cout << nlohmann::ordered_json{{"mode", mode.name},
                                            {"level", mode.level},
                                            {"step_ms", percentile(host.steps, 0.5)},
                                            {"draw_ms", percentile(host.draws, 0.5)},
                                            {"frame_p99_ms", percentile(host.wholes, 0.99)}}
                  << '\n'
                  << std::flush;
    }
}

}  // namespace bullwark::bench
