#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bullwark/app/host.hpp"
#include "bullwark/core/async_output.hpp"
#include "bullwark/herd/world.hpp"
#include "bullwark/ui/autosave.hpp"
#include "bullwark/ui/debug_view.hpp"
#include "bullwark/ui/input_filter.hpp"

namespace bullwark {

struct Launch {
    std::string mode{};   ///< Empty for the title.
    std::string level{};  ///< A name, or a map's file.
    Seed seed = 0;
    std::optional<Bot> bot{};
    bool debug = false;
    int players = 1;
    std::optional<int> crowd{};
    std::optional<std::filesystem::path> profileFolder{};  ///< Without one, nothing is read or stored.
    std::filesystem::path assets{};
    KeyNames keyNames{};
    CheckImage checkImage{};
};

/// Runs the fixed-timestep loop. It owns the world, with its player, obstacles, eggs, larvae, enemies and
/// particles, and the screens over it.
class Game {
public:
    explicit Game(const Launch& launch);
    /// Saves the profile, also when an exception ends the game.
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Returns when the player quits or the host says so.
    void run(Host& host);
    /// One turn of that loop: input, as many steps as are due, and a picture.
    void frame(Host& host);

    void draw(Canvas& canvas) const;
    /// Lets the screens finish their entrances while the world stands at its last step: for a still picture.
    void settle();

    /// Blocks until the profile is saved and the states that C printed are written.
    void flush();

    /// It is blocked only during play by pad, whose input does not reset the system's idle timer. On X11
    /// without a D-Bus
    /// screensaver service, SDL 2.26 cannot undo a block.
    bool allowsScreenSaver() const { return !hasUsedPad_ || devices_.away || session_.screens.inMenu(); }
    const Session& session() const { return session_; }

private:
    const ModeEntry& entryFor(const Launch& launch);
    void obey(const Commands& commands);
    void advance(Duration elapsed, Host& host);

    herd::World world_;
    std::vector<ModeEntry> modes_;
    std::optional<Autosave> autosave_;
    Session session_;
    StepClock clock_;
    float blend_ = 1;
    Devices devices_;
    bool hasUsedPad_ = false;
    InputFilter inputFilter_;
    CommandReader commandReader_;
    AsyncOutput stateOutput_;
    DebugView debug_;
};

}  // namespace bullwark
