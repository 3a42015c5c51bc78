#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "bullwark/mode/mode.hpp"
#include "bullwark/mode/shaky_hands.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark {

/// The screen that comes between choosing a game and playing it.
enum class Lobby : std::uint8_t { None, Chart, Seeds };

/// One line of the table of games.
struct ModeEntry {
    std::string_view name{};  ///< As the command line spells it.
    std::string level{};      ///< A level's name or file. Empty for the mode's usual round.
    std::string title{};
    /// Its picture under More games. A usual round without one stands on the title.
    std::string_view card{};
    std::string_view music{};
    words::Lesson lesson{};
    float lessonY = 128;
    Lobby lobby = Lobby::None;
    int maxPlayers = 1;
    bool hasCrowd = false;
    bool hasGate = false;  ///< In the Glade.
    bool drawsOwnPointer = false;
    bool restartsFromBookmark = false;
    bool ranksOnlyWins = false;
    bool ranksUnfinished = false;  ///< It cannot be won, so a round that is given up counts as it stands.
    bool isUserLevel = false;      ///< `level` is the path of a player's map.
    std::string (*describe)(const Record&) = nullptr;
    std::function<std::unique_ptr<Mode>(const Start&)> start{};

    /// Identifies it. For a shipped game or level it is also the key in the profile.
    std::string key() const { return level.empty() ? std::string(name) : fmt::format("{}/{}", name, level); }
};

/// Null if there is none.
const ModeEntry* findMode(std::span<const ModeEntry> modes, std::string_view name,
                          std::string_view level = {});

/// The profile's key for best rounds. Each number of players is ranked apart.
std::string makeBestsKey(std::string_view levelKey, int playerCount);

/// The figure of a bookmark that holds `Round::getMaxPlayerCount`.
inline constexpr std::string_view kPlayerCountFigure = "players";

/// The round in progress, and who is playing it.
class Round {
public:
    /// If the level cannot be read or played, this throws and the old round stands.
    void start(const ModeEntry& entry, const Start& start, std::optional<Bot> bot);

    /// A bot's input replaces each player's.
    void step(std::span<PlayerInput> inputs);

    bool hasStarted() const { return mode_ != nullptr; }
    const RoundInfo& getInfo() const { return info_; }
    /// The profile's key for medals and the bookmark. A player's level is identified by its content.
    const std::string& getLevelKey() const { return levelKey_; }
    /// The most that have played at once, earlier sittings of a run included.
    int getMaxPlayerCount() const { return maxPlayerCount_; }
    const Mode& mode() const { return *mode_; }
    const ModeEntry& entry() const { return *entry_; }
    Seed seed() const { return info_.seed.value_or(seed_); }
    std::optional<Bot> bot() const { return bot_; }
    bool playedByBot() const { return bot_.has_value(); }
    bool isOver() const { return mode_->outcome() != Outcome::Playing; }

private:
    const ModeEntry* entry_ = nullptr;
    Seed seed_ = 0;
    RoundInfo info_;
    std::string levelKey_;
    int maxPlayerCount_ = 1;
    std::optional<Bot> bot_;
    std::array<ShakyHands, kMaxPlayers> hands_;
    std::unique_ptr<Mode> mode_;
};

}  // namespace bullwark
