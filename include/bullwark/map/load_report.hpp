#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bullwark::map {

/// What loading a playable level gives besides the level.
struct LoadReport {
    std::uint64_t contentHash = 0;
    std::vector<std::string> warnings{};
};

}  // namespace bullwark::map
