#include <chrono>
#include <filesystem>
#include <optional>
#include <utility>

#include "bullwark/app/installation.hpp"
#include "bullwark/app/state_json.hpp"
#include "bullwark/app/subcommands.hpp"
#include "bullwark/platform/audio.hpp"
#include "bullwark/platform/events.hpp"
#include "bullwark/platform/frame_pacer.hpp"
#include "bullwark/platform/paths.hpp"
#include "bullwark/platform/renderer.hpp"
#include "bullwark/platform/window.hpp"

namespace bullwark {
namespace {

using Clock = std::chrono::steady_clock;

/// A real window, with its devices and sound.
class DesktopHost final : public Host {
public:
    DesktopHost(std::filesystem::path assets, const Settings& settings, std::optional<double> seconds,
                Clock::time_point started)
        : assets_(std::move(assets)),
          window_(settings, assets_),
          renderer_(window_.painter(), assets_),
          seconds_(seconds),
          started_(started) {
        window_.setCursor(renderer_.cursor());
    }

    Duration awaitFrame(Devices& devices, Settings& settings) override {
        const Duration elapsed = pacer_.await(window_.shortestFrame(), devices.away);
        const platform::SystemNews news = events_.poll(devices, window_.viewport());
        if (news.picturesLost) renderer_.forgetPictures();
        if (news.audioDeviceLost && audio_) audio_->reconnect();
        if (news.audioDeviceAdded && audio_) audio_->connect();
        window_.sync(settings);
        away_ = devices.away;
        if (seconds_ && count_.frames > 0 &&
            std::chrono::duration<double>(Clock::now() - firstFrame_).count() >= *seconds_) {
            devices.closed = true;
        }
        return elapsed;
    }

    void present(Game& game) override {
        const Session& session = game.session();
        if (std::exchange(entrySeen_, &session.round.entry()) != &session.round.entry()) renderer_.makeRoom();
        if (!window_.isMinimised()) {
            game.draw(renderer_.canvas());
            renderer_.render(window_.viewport());
            window_.present();
            if (count_.frames++ == 0) noteFirstFrame();
        }
        if (std::exchange(roundsSeen_, session.roundsBegun) != session.roundsBegun)
            renderer_.expect(session.round.mode().sheetsToCome());
        if (!audio_)
            audio_.emplace(assets_);  // Only now, so that a slow sound device does not delay the picture.
        window_.showCursor(session.screens.inMenu() || !session.round.entry().drawsOwnPointer ||
                           session.round.playedByBot());
        platform::Window::setScreenSaverAllowed(game.allowsScreenSaver());
        audio_->update({.music = session.screens.music(),
                        .musicVolume = session.profile.settings.musicVolume,
                        .effectsVolume = session.profile.settings.effectsVolume,
                        .paused = away_},
                       session.cues);
    }

    const FrameCount& count() const { return count_; }

private:
    void noteFirstFrame() {
        firstFrame_ = Clock::now();
        count_.firstFrameMs = std::chrono::duration<double, std::milli>(firstFrame_ - started_).count();
    }

    std::filesystem::path assets_;
    platform::Window window_;
    platform::Renderer renderer_;
    platform::Events events_;
    platform::FramePacer pacer_;
    std::optional<platform::Audio> audio_;
    bool away_ = false;
    int roundsSeen_ = 0;
    const ModeEntry* entrySeen_ = nullptr;

    std::optional<double> seconds_;
    Clock::time_point started_;
    Clock::time_point firstFrame_;
    FrameCount count_;
};

}  // namespace

void play(const Options& options, Clock::time_point started) {
    Launch launch = withInstallation(options.launch);
    if (!launch.profileFolder) launch.profileFolder = platform::userFolder();

    Game game(launch);
    DesktopHost host(launch.assets, game.session().profile.settings, options.playSeconds, started);
    game.run(host);
    if (!options.playSeconds) return;
    game.flush();
    printState(game.session().round, host.count());
}

}  // namespace bullwark
