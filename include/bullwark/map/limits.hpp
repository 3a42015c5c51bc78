#pragma once

#include <cstddef>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

namespace bullwark::map {

/// A map that cannot be read. The message names the file and the cause.
struct ReadError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A limit on something that a file can claim much of in few bytes. It is spent before the memory is taken.
class Allowance {
public:
    constexpr Allowance(std::size_t limit, std::string_view what) : limit_(limit), what_(what) {}

    void spend(std::size_t amount) {
        if (amount > limit_ - spent_) throw ReadError(fmt::format("it has more than {} {}", limit_, what_));
        spent_ += amount;
    }

private:
    std::size_t limit_;
    std::string_view what_;
    std::size_t spent_ = 0;
};

/// Each covers a map together with its tilesets and templates.
struct Limits {
    static constexpr int kNesting = 32;
    static constexpr float kMagnitude = 1e6F;

    Allowance bytes{64'000'000, "bytes"};
    Allowance cells{8'000'000, "cells"};
    Allowance layers{1'000, "layers"};
    Allowance tilesets{1'000, "tilesets and templates"};
    Allowance pictures{100'000, "different tiles"};
    Allowance objects{100'000, "objects"};
    Allowance details{32'000'000, "bytes of names, properties and points"};
};

}  // namespace bullwark::map
