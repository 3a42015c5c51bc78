#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "bullwark/core/player_input.hpp"
#include "bullwark/core/random.hpp"
#include "bullwark/draw/canvas.hpp"
#include "bullwark/draw/map_art.hpp"
#include "bullwark/map/load_report.hpp"
#include "bullwark/mode/bookmark.hpp"
#include "bullwark/mode/cues.hpp"
#include "bullwark/mode/moment.hpp"
#include "bullwark/mode/result.hpp"

namespace bullwark {

enum class Bot : std::uint8_t { Idle, Good, Shaky };

/// Another game, to which this one may lead.
struct Destination {
    std::string_view mode{};
    std::string_view title{};
    std::string best{};  ///< Empty if it has never been finished.
};

/// All that a new round is told of the world outside it.
struct Start {
    Seed seed = 0;
    std::filesystem::path assets{};
    int players = 1;
    std::optional<int> crowd{};
    Bookmark bookmark{};
    CheckImage checkImage{};  ///< For maps that are not the game's own.
    int hatchlingsSaved = 0;
    std::vector<Destination> destinations{};
};

struct Hitbox {
    int id = 0;
    std::string_view kind{};
    std::variant<Circle, Rect> shape{};
    std::optional<int> lives{};
};

/// A game's state as the command line prints it and the debug view shows it.
struct State {
    std::uint64_t hash = 0;  ///< Covers all that affects play.
    std::vector<Hitbox> objects{};
    std::vector<std::pair<std::string_view, int>> fields{};  ///< Those that only this mode has.
    FieldView view{};
};

/// A line about the place that the player has come to.
struct Hint {
    std::string_view words{};
    int steps = 0;  ///< Since the player came.
};

struct ViewOptions {
    float blend = 1;  ///< How far to draw between the last two steps.
    bool shakeAndFlashes = true;
    bool attended = true;  ///< False behind the title, where a player's markers would be clutter.
};

/// What a mode determines when it starts.
struct RoundInfo {
    std::optional<Seed> seed{};        ///< Of a resumed run, which ignores `Start::seed`.
    std::optional<int> customCrowd{};  ///< Set if it differs from the default.
    map::LoadReport loadReport{};
};

/// One round of one game. Pausing, restarting, results and the command line are built on this alone.
class Mode {
public:
    Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    /// There is an input for each player. One more than before means that someone has joined.
    virtual void step(std::span<const PlayerInput> inputs) = 0;
    /// The good bot's input. Bots have a player's controls, but read the whole world, off screen too.
    virtual PlayerInput goodInput(std::size_t player) = 0;

    virtual int tick() const = 0;
    virtual Outcome outcome() const = 0;
    virtual Record record() const = 0;
    virtual Result result() const = 0;
    virtual State state() const = 0;
    virtual RoundInfo getInfo() const { return {}; }

    virtual void drawWorld(Canvas& canvas, const ViewOptions& options) const = 0;
    virtual void drawHud(Canvas& canvas, const ViewOptions& options) const = 0;
    /// What the debug view shows besides hitboxes and counts.
    virtual void drawDebug(Canvas&) const {}
    /// Adds the sounds of the last step.
    virtual void addCues(Cues& cues) const = 0;
    /// A piece to play in place of the mode's usual one.
    virtual std::optional<std::string_view> music() const { return std::nullopt; }
    /// The large sheets that it will draw from sooner or later, by the starts of their names. They are read
    /// in the background, so that no frame waits for one.
    virtual std::vector<std::string_view> sheetsToCome() const { return {}; }
    /// It is showing a choice of its own, which answers to Enter as a menu does.
    virtual bool isChoosing() const { return false; }
    virtual Hint hint() const { return {}; }

    /// Where a later round would carry on, in a game that keeps its place.
    virtual const Bookmark* bookmark() const { return nullptr; }

    /// The mode into which the player has just walked.
    virtual std::optional<std::string_view> leadsTo() const { return std::nullopt; }
};

}  // namespace bullwark
