#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bullwark/campaign/rewinder.hpp"
#include "bullwark/campaign/rules.hpp"
#include "bullwark/mode/mode.hpp"

namespace bullwark::campaign {

/// The bodies of a world as the command line prints them.
State stateOf(const World& world);

/// What the campaign and Endless have in common: a level in play, which can be rewound.
class HerdingMode : public Mode {
public:
    PlayerInput goodInput(std::size_t player) override;
    int tick() const override { return tick_; }
    State state() const override { return stateOf(world_); }
    void drawWorld(Canvas& canvas, const ViewOptions& options) const override;
    void drawDebug(Canvas& canvas) const override;
    void addCues(Cues& cues) const override;
    std::optional<std::string_view> music() const override;
    std::vector<std::string_view> sheetsToCome() const override;

protected:
    void enter(Level level, Seed seed, std::size_t players, Perks perks = {});
    /// Steps the world on, or back while any player holds rewind.
    void play(std::span<const PlayerInput> inputs);
    void drawHerdingHud(Canvas& canvas, const ViewOptions& options) const;

    const World& world() const { return world_; }

private:
    ViewOptions inTimesDirection(ViewOptions options) const;

    Level level_;
    World world_;
    Workspace workspace_;
    Rewinder rewinder_;
    int tick_ = 0;          ///< Unlike the world's, it never runs back.
    int rewoundSteps_ = 0;  ///< In this pull. 0 while time runs on.
    bool rewindSpent_ = false;
};

}  // namespace bullwark::campaign
