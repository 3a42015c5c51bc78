#include "bullwark/app/game.hpp"

#include <algorithm>
#include <chrono>

#include "bullwark/app/level_files.hpp"
#include "bullwark/app/modes.hpp"
#include "bullwark/app/state_json.hpp"
#include "bullwark/core/files.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {
namespace {

constexpr float kCurtainSeconds = 0.25F;
constexpr float kNoticeY = 196;  // Below the HUD and the hint.
// After a stall the screens, like the world, carry on from where they were.
constexpr float kLongestFrameSeconds = 0.1F;

}  // namespace

Game::Game(const Launch& launch)
    : modes_(allModes(world_)),
      autosave_(launch.profileFolder),
      session_{modes_,          launch.assets, autosave_ ? autosave_->profile() : Profile{},
               launch.keyNames, launch.seed,   launch.crowd} {
    if (launch.profileFolder) session_.levelFolder = *launch.profileFolder / "levels";
    session_.describeFile = [](const std::filesystem::path& file) {
        return entryForFile(modeOfFile(file), file);
    };
    session_.checkImage = launch.checkImage;
    session_.seats = Seats(launch.players);

    session_.begin(entryFor(launch), launch.mode.empty() ? Bot::Good : launch.bot);
    session_.curtain = 0;
    session_.screens.push(launch.mode.empty() ? titleScreen(session_) : playScreen(session_));
    session_.screens.settle();
    if (launch.debug) debug_.toggle();
}

Game::~Game() {
    if (autosave_) autosave_->flush(session_.profile);
}

const ModeEntry& Game::entryFor(const Launch& launch) {
    if (launch.mode.empty()) return modes_.front();
    if (const ModeEntry* shipped = findMode(modes_, launch.mode, launch.level)) {
        return shipped->lobby == Lobby::Chart ? session_.levelReached(shipped->name) : *shipped;
    }
    return session_.keep(entryForFile(launch.mode, fromUtf8(launch.level)));
}

void Game::run(Host& host) {
    while (!session_.quit) frame(host);
    session_.leaveRound();
}

void Game::flush() {
    if (autosave_) autosave_->flush(session_.profile);
    stateOutput_.flush();
}

void Game::frame(Host& host) {
    Settings& settings = session_.profile.settings;
    const Duration elapsed = host.awaitFrame(devices_, settings);
    const float seconds = std::min(secondsIn(elapsed), kLongestFrameSeconds);
    session_.cues.clear();
    const bool inMenu = session_.screens.inMenu();
    const Devices& devices =
        inputFilter_.filter(devices_, settings.bindings.keys, inMenu || session_.round.mode().isChoosing());
    obey(commandReader_.read(devices, settings.bindings, inMenu, seconds));
    if (!devices_.closed && !devices_.away && !session_.screens.holdsWorld()) advance(elapsed, host);
    if (autosave_) autosave_->update(session_.profile, seconds);
    host.present(*this);
}

void Game::obey(const Commands& commands) {
    const bool keysAreFree = !session_.screens.top().wantsRawInput();
    const bool isRestartConsumed = session_.screens.top().traits().consumesRestart;
    session_.device = commands.device;
    hasUsedPad_ |= commands.device == Device::Pad;
    session_.notice.update(commands.seconds);
    session_.curtain = std::max(0.0F, session_.curtain - commands.seconds / kCurtainSeconds);
    session_.screens.update(commands);
    if (devices_.closed) session_.quit = true;
    if (!devices_.droppedFile.empty())
        session_.requestLeave([this, file = fromUtf8(devices_.droppedFile)] { session_.playFile(file); });
    if (!keysAreFree) return;

    if (commands.asks(Action::Debug)) debug_.toggle();
    if (commands.asks(Action::Restart) && !isRestartConsumed) session_.requestRestart();
    if (commands.asks(Action::Fullscreen))
        session_.profile.settings.fullscreen = !session_.profile.settings.fullscreen;
    if (commands.asks(Action::PrintState)) stateOutput_.write(stateJson(session_.round) + '\n');
}

void Game::advance(Duration elapsed, Host& host) {
    const int steps = clock_.advance(elapsed, session_.profile.settings.gameSpeed);
    const auto started = std::chrono::steady_clock::now();
    for (int i = 0; i < steps; ++i) {
        if (!host.allowsStep(session_.round)) {
            session_.quit = true;
            break;
        }
        session_.stepRound();
        if (session_.screens.hostsPlayer()) session_.round.mode().addCues(session_.cues);
    }
    blend_ = clock_.blend();
    debug_.noteFrame(elapsed, std::chrono::steady_clock::now() - started, steps);
}

void Game::draw(Canvas& canvas) const {
    const ViewOptions options{blend_, session_.profile.settings.shakeAndFlashes,
                              session_.screens.hostsPlayer()};
    canvas.clear();
    session_.round.mode().drawWorld(canvas, options);
    if (session_.curtain > 0 && options.shakeAndFlashes) {
        canvas.setLayer({}, session_.curtain);
        canvas.add(Fill{kScreen, theme::kInk});
        canvas.setLayer();
    }
    debug_.draw(canvas, session_.round);
    session_.screens.draw(canvas, options);
    session_.notice.draw(canvas, kNoticeY);
    if (autosave_) autosave_->draw(canvas);
}

void Game::settle() {
    constexpr int kSeconds = 4;
    for (int i = 0; i < kSeconds; ++i) session_.screens.update({.seconds = 1});
    blend_ = 1;
}

}  // namespace bullwark
