#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bullwark/core/player_input.hpp"
#include "bullwark/draw/canvas.hpp"
#include "bullwark/mode/cues.hpp"

namespace bullwark::endless {

/// The choice of an upgrade. It is worked through the players' own input, so that bots choose as players do.
class Picker {
public:
    explicit Picker(std::vector<std::size_t> offer) : offer_(std::move(offer)), focus_(offer_.size() / 2) {}

    /// Returns the upgrade once it has been taken.
    std::optional<std::size_t> step(std::span<const PlayerInput> inputs);

    void draw(Canvas& canvas, int wave) const;
    void addCues(Cues& cues) const;

    std::size_t focus() const { return focus_; }
    std::span<const std::size_t> offer() const { return offer_; }

private:
    Rect cardOf(std::size_t index) const;

    std::vector<std::size_t> offer_;
    std::size_t focus_;
    int steps_ = 0;
    float heldWay_ = 0;
    bool moved_ = false;
};

}  // namespace bullwark::endless
