#include "bullwark/draw/recolour.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "bullwark/draw/easing.hpp"

namespace bullwark {

void recolour(std::span<std::uint32_t> pixels, int dye) {
    // For red, green and blue: how far each lies from the pixel's weakest channel to its strongest.
    constexpr std::array<std::array<float, 3>, 3> kHues{
        {{1, 0.1F, 0.25F}, {0.1F, 0.8F, 0.15F}, {1.05F, 0.7F, -0.1F}}};
    const auto& hue = kHues.at(static_cast<std::size_t>(dye - 1));
    for (std::uint32_t& pixel : pixels) {
        const auto channel = [&](unsigned shift) { return static_cast<float>((pixel >> shift) & 0xffU); };
        const std::array old{channel(16), channel(8), channel(0)};
        const float blueness = ramp(old[2] - old[0], 20, 60) * ramp(old[2] - old[1], 0, 15);
        pixel &= 0xff000000U;
        for (unsigned i = 0; i < old.size(); ++i) {
            const float dyed = std::lerp(std::min(old[0], old[1]), old[2], hue.at(i));
            pixel |=
                static_cast<std::uint32_t>(std::clamp(std::lerp(old.at(i), dyed, blueness), 0.0F, 255.0F))
                << (16 - 8 * i);
        }
    }
}

}  // namespace bullwark
