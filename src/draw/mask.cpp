#include "bullwark/draw/mask.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bullwark/core/files.hpp"

namespace bullwark {

bool Mask::covers(Vec2 offset) const {
    const Vec2 pixel = anchor + offset * density;
    if (pixel.y < 0 || pixel.y >= static_cast<float>(rows.size())) return false;
    const auto isPassed = [&](int edge) { return static_cast<float>(edge) <= pixel.x; };
    return std::ranges::count_if(rows[static_cast<std::size_t>(pixel.y)], isPassed) % 2 == 1;
}

Vec2 Mask::heart() const {
    Vec2 middle = anchor;
    int widest = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t i = 0; i + 1 < rows[y].size(); i += 2) {
            const int width = rows[y][i + 1] - rows[y][i];
            if (width <= widest) continue;
            widest = width;
            middle = {static_cast<float>(rows[y][i]) + static_cast<float>(width) / 2,
                      static_cast<float>(y) + 0.5F};
        }
    }
    return (middle - anchor) / density;
}

std::vector<Mask> loadMasks(const std::filesystem::path& file, const std::string& clip) {
    try {
        const auto sheet = nlohmann::json::parse(std::ifstream(file));
        const auto& frames = sheet.at("clips").at(clip);
        std::vector<Mask> masks(std::max<std::size_t>(frames.size(), 1));
        for (std::size_t i = 0; i < masks.size(); ++i) {
            const auto& anchor = frames.at(i).at("anchor");
            masks[i] = {{anchor.at(0), anchor.at(1)}, sheet.at("density"), frames.at(i).at("rows")};
        }
        return masks;
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(fmt::format("cannot read {}: {}", toUtf8(file), error.what()));
    }
}

}  // namespace bullwark
