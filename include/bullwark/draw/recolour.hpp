#pragma once

#include <cstdint>
#include <span>

namespace bullwark {

/// Turns what is blue in these pixels red, green or gold, for dyes 1 to 3. One baked bull then serves four
/// players.
void recolour(std::span<std::uint32_t> pixels, int dye);

}  // namespace bullwark
