#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// The figures by which rounds are ranked.
struct Record {
    int score = 0;
    int lost = 0;
    int steps = 0;

    bool operator==(const Record&) const = default;
};

constexpr bool beats(const Record& a, const Record& b) {
    return std::tuple{b.score, a.lost, a.steps} < std::tuple{a.score, b.lost, b.steps};
}

struct Medal {
    std::string_view art{};
    std::string_view title{};
    std::string detail{};
    bool earned = false;
};

Medal parMedal(int steps, int parSteps, bool won);

struct Figure {
    std::string_view icon{};
    std::string_view label{};
    std::string value{};
};

/// One of the cast, who stands beside the board.
struct Onlooker {
    std::string_view clip{};
    Vec2 at{};
};

inline constexpr Vec2 kLeftOfBoard{165, 615};

/// What the results screen tells about a round.
struct Result {
    std::string_view headline{};
    std::string remark{};
    std::vector<Medal> medals{};
    std::vector<Figure> figures{};
    std::vector<Onlooker> onlookers{};
    int hatchlingsSaved = 0;  ///< They join the moths of the Glade.
};

/// Minutes, seconds and tenths: "1:07.5".
std::string clockTime(int steps);

}  // namespace bullwark
