#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullwark/mode/round.hpp"
#include "bullwark/ui/notice.hpp"
#include "bullwark/ui/profile.hpp"
#include "bullwark/ui/screen_stack.hpp"
#include "bullwark/ui/seats.hpp"

namespace bullwark {

/// What the keyboard in use prints on a key.
using KeyNames = std::function<std::string(Key)>;

enum class StartPoint : std::uint8_t {
    Saved,      ///< The profile's bookmark, if it has one.
    Current,    ///< The running round's bookmark.
    Beginning,  ///< The running round's bookmark is discarded.
};

/// What the screens share, and all that they can change.
struct Session {
    std::span<const ModeEntry> modes;  ///< The first plays behind the title.
    std::filesystem::path assets;
    Profile profile;
    KeyNames keyNames;
    Seed nextSeed = 0;  ///< Each seed gives the next, so the first fixes them all.
    std::optional<int> crowd{};
    std::filesystem::path levelFolder{};  ///< Where the player's own maps are.
    std::function<ModeEntry(const std::filesystem::path&)> describeFile{};
    CheckImage checkImage{};

    Round round{};
    int roundsBegun = 0;
    std::map<std::string, ModeEntry> files{};  ///< The maps that have been listed or played.
    Seats seats{};
    std::array<InputLatch, kMaxPlayers> inputs{};
    Cues cues{};
    Notice notice{};
    Device device = Device::Mouse;
    float curtain = 0;  ///< How dark the world is. It hides the cut to a new field.
    bool quit = false;
    ScreenStack screens{};

    /// Starts a round, and leaves the screens as they are. Throws if its level cannot be played.
    void begin(const ModeEntry& mode, std::optional<Bot> bot, StartPoint startPoint = StartPoint::Saved);
    void stepRound();

    void showTitle();
    /// Opens a game's lobby, or plays it if it has none.
    void choose(const ModeEntry& mode);
    /// Returns false, and shows the problems, if the level cannot be played.
    bool play(const ModeEntry& mode, std::optional<Bot> bot = std::nullopt,
              StartPoint startPoint = StartPoint::Saved);
    /// Reads the file to choose its mode.
    void playFile(const std::filesystem::path& file) { play(entryFor(file)); }
    /// The same game and player, on a new field. A map is read again.
    void restart();

    // These ask for confirmation if they would discard more than a short round.

    void requestRestart();
    void requestStartOver();
    void requestNewRun(const ModeEntry& mode, Seed seed);
    /// `leave` replaces the running round.
    void requestLeave(std::function<void()> leave);

    // These write the running round to the profile, unless a bot plays it.

    void saveBookmark();
    /// Returns the round's rank among the bests, if it has one.
    std::optional<std::size_t> recordRound();
    /// Records an unfinished round that cannot be resumed, in a mode that ranks those.
    void leaveRound();

    /// Keeps the entry of a player's map, which a round and the menus may then refer to.
    const ModeEntry& keep(const ModeEntry& entry) {
        return files.try_emplace(entry.key(), entry).first->second;
    }
    const ModeEntry& entryFor(const std::filesystem::path& file) { return keep(describeFile(file)); }
    /// A mode's shipped levels, in order.
    std::vector<const ModeEntry*> levelsOf(std::string_view mode) const;
    /// The first that has not been won, or the last.
    const ModeEntry& levelReached(std::string_view mode) const;

    void sound(std::string_view name) { cues.push_back({name}); }
    /// Of a shipped game or level, for the present number of players. Empty if there is none.
    std::string bestOf(const ModeEntry& mode) const;
    /// Likewise for a player's level, which this reads.
    std::string loadBestOf(const ModeEntry& userLevel);
    /// The table in which the running round is ranked.
    std::span<const Record> getRoundBests() const;
    /// The line that tells a mode's controls, for the device in use.
    std::string controlsOf(const ModeEntry& mode) const;
    /// Puts the player's own controls in place of {steer}, {fire}, {charge}, {call} and {rewind}. All else
    /// stays as it is.
    std::string withControls(std::string_view words) const;
    /// The name of a key, or of the pad's button while the pad is in use.
    std::string controlFor(Action action) const;
    std::string nameOf(Key key) const;
    static std::string nameOf(PadButton button);

private:
    Start makeStart(const ModeEntry& mode) const;
    Round loadRound(const ModeEntry& mode, std::optional<Bot> bot, StartPoint startPoint);
    void migrateRecords(const Round& userLevelRound);
    bool isPlayerRoundRunning() const {
        return round.hasStarted() && !round.playedByBot() && !round.isOver();
    }
};

}  // namespace bullwark
