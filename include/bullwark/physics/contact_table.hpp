#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bullwark/core/geometry.hpp"

namespace bullwark::physics {

/// A game numbers its kinds from strongest to weakest. Pushes run only that way, so they cannot form a loop.
using Kind = std::uint8_t;

/// The strongest kind, which nothing can push.
inline constexpr Kind kFixed = 0;

enum class Meeting : std::uint8_t {
    None,     ///< They pass through each other unnoticed.
    Report,   ///< They pass through each other, and the game is told.
    Push,     ///< The weaker is moved clear of the stronger, and the game is told.
    Jostle,   ///< They part by mass.
    Collide,  ///< They part by mass, and the game is told.
};

constexpr bool isByMass(Meeting meeting) {
    return meeting >= Meeting::Jostle;
}

/// How each pair of kinds meets, and where each kind's centre may go.
class ContactTable {
public:
    static constexpr std::size_t kMaxKinds = 16;

    constexpr ContactTable() { bounds_.fill(kEverywhere); }

    constexpr void set(Kind a, Kind b, Meeting meeting) {
        meetings_.at(a).at(b) = meetings_.at(b).at(a) = meeting;
        used_ |= 1U << std::to_underlying(meeting);
    }
    constexpr void confine(Kind kind, const Rect& bounds) {
        bounds_.at(kind) = bounds;
        common_ = common_.intersection(bounds);
    }

    constexpr Meeting meeting(Kind a, Kind b) const { return meetings_[a][b]; }
    constexpr bool uses(Meeting meeting) const { return (used_ >> std::to_underlying(meeting) & 1U) != 0; }
    constexpr const Rect& bounds(Kind kind) const { return bounds_[kind]; }
    /// Where every kind may go.
    constexpr const Rect& commonBounds() const { return common_; }

private:
    std::array<std::array<Meeting, kMaxKinds>, kMaxKinds> meetings_{};
    std::array<Rect, kMaxKinds> bounds_{};
    Rect common_ = kEverywhere;
    unsigned used_ = 0;
};

}  // namespace bullwark::physics
