#include "bullwark/burrow/burrow.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "bullwark/burrow/bot.hpp"
#include "bullwark/burrow/effects.hpp"
#include "bullwark/burrow/progress.hpp"
#include "bullwark/burrow/rules.hpp"
#include "bullwark/burrow/things.hpp"
#include "bullwark/burrow/view.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::burrow {

namespace {

constexpr int kParStepsPerRoom = 20 * kStepsPerSecond;

class Burrow final : public Mode {
public:
    Burrow(LoadedLevel loaded, std::string_view firstRoom, const Bookmark& bookmark)
        : level_(std::move(loaded.rooms)),
          info_{.loadReport = std::move(loaded.report)},
          firstRoom_(findRoom(level_, firstRoom).value_or(0)),
          world_(resumeWorld(level_, bookmark).value_or(newWorld(level_, firstRoom_))) {
        markPlace();
    }

    void step(std::span<const PlayerInput> inputs) override {
        if (world_.outcome == Outcome::Playing) lastPlayedRoom_ = world_.roomIndex;
        burrow::step(world_, inputs.front());
        addEffects(world_);
        // A tumble is marked too, or restarting the room would wipe it from the record.
        const bool tumbled = world_.phase == Phase::Hurt && world_.phaseTick == world_.tick;
        if (world_.arrivedTick == world_.tick || tumbled) markPlace();
    }

    PlayerInput goodInput(std::size_t) override { return pathfinder_.next(world_); }

    int tick() const override { return world_.tick; }
    Outcome outcome() const override { return world_.outcome; }
    /// Tumbles cost time already, so they play no part in the ranking.
    Record record() const override { return {.score = world_.eggs, .steps = world_.playedSteps}; }

    Result result() const override {
        const auto rooms = std::span{level_}.subspan(firstRoom_);
        const auto eggs = std::ranges::count_if(rooms, [](const Room& room) {
            return std::ranges::contains(room.things, Kind::Egg, &Thing::kind);
        });
        return {
            .headline = words::kBurrowHeadline,
            .remark = std::string(words::kBurrowRemark),
            .medals = {{"quota", words::kFullNest, std::string(words::kFullNestDetail), world_.eggs >= eggs},
                       {"star", words::kSureFooted, std::string(words::kSureFootedDetail),
                        world_.tumbles == 0},
                       parMedal(world_.playedSteps, kParStepsPerRoom * static_cast<int>(rooms.size()), true)},
            .figures = {{"saved", words::kEggs, fmt::to_string(world_.eggs)},
                        {"lost", words::kTumbles, fmt::to_string(world_.tumbles)},
                        {"time", words::kTime, clockTime(world_.playedSteps)}},
            .onlookers = {{"portrait/bull_cheer", kLeftOfBoard},
                          {"calf/idle/w", {1090, 620}},
                          {"burrow/egg", {1185, 610}}},
            .hatchlingsSaved = world_.eggs};
    }

    RoundInfo getInfo() const override { return info_; }

    State state() const override {
        // After the win, play goes on in the first room behind the results.
        const std::size_t roomIndex = world_.outcome == Outcome::Playing ? world_.roomIndex : lastPlayedRoom_;
        State state{.hash = hashOf(world_),
                    .objects = {{0, "player", world_.calf.box()}},
                    .fields = {{"room", static_cast<int>(roomIndex) + 1}, {"tumbles", world_.tumbles}},
                    .view = kView};
        int id = 1000 * static_cast<int>(world_.roomIndex + 1);
        for (const Door& door : world_.room().doors) state.objects.push_back({id++, "door", door.box});
        for (std::size_t i = 0; i < world_.touchedTicks.size(); ++i, ++id) {
            const auto kind = static_cast<std::size_t>(world_.room().things[i].kind);
            if (isThere(world_, i)) state.objects.push_back({id, kKindNames.at(kind), boxOf(world_, i)});
        }
        return state;
    }

    void drawWorld(Canvas& canvas, const ViewOptions& options) const override {
        burrow::drawWorld(canvas, world_, options);
    }
    void drawHud(Canvas& canvas, const ViewOptions& options) const override {
        burrow::drawHud(canvas, world_, options);
    }
    void drawDebug(Canvas& canvas) const override { burrow::drawDebug(canvas, world_); }
    void addCues(Cues& cues) const override { burrow::addCues(world_, cues); }
    Hint hint() const override { return {world_.room().hint, world_.tick - world_.arrivedTick}; }
    const Bookmark* bookmark() const override { return &bookmark_; }

private:
    void markPlace() {
        const bool hasProgress = world_.roomIndex != firstRoom_ || world_.eggs > 0;
        bookmark_ = world_.outcome == Outcome::Playing && hasProgress ? makeBookmark(world_) : Bookmark{};
    }

    Level level_;
    RoundInfo info_;
    std::size_t firstRoom_;
    std::size_t lastPlayedRoom_ = 0;
    World world_;
    Pathfinder pathfinder_;
    Bookmark bookmark_;
};

}  // namespace

std::unique_ptr<Mode> startBurrow(const std::filesystem::path& firstRoom, std::string_view room,
                                  const Start& start) {
    return std::make_unique<Burrow>(loadLevel(firstRoom, start.checkImage), room, start.bookmark);
}

}  // namespace bullwark::burrow
