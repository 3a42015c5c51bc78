#include "bullwark/app/level_files.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "bullwark/app/modes.hpp"
#include "bullwark/core/files.hpp"
#include "bullwark/map/tmx.hpp"
#include "bullwark/platform/images.hpp"

namespace bullwark {

namespace {

std::string_view modeOf(const map::Map& map) {
    const auto belongsToARoom = [](const map::Layer& layer) {
        return layer.is("collisions") || std::ranges::contains(layer.objects, "door", &map::Object::type);
    };
    return std::ranges::any_of(map.layers, belongsToARoom) ? "burrow" : "campaign";
}

struct Findings {
    std::vector<std::string> problems;
    std::vector<std::string> warnings;
};

Findings validateLevel(const map::Map& map) {
    try {
        const auto mode = entryForFile(modeOf(map), map.file).start({.checkImage = platform::checkImage});
        return {{}, mode->getInfo().loadReport.warnings};
    } catch (const map::Unplayable& error) {
        return {error.problems, error.warnings};
    }
}

}  // namespace

std::string_view modeOfFile(const std::filesystem::path& file) {
    try {
        return modeOf(map::readMap(file));
    } catch (const map::ReadError&) {
        return "burrow";  // Starting it tells the player why not.
    }
}

bool checkFile(const std::filesystem::path& file) {
    using Json = nlohmann::ordered_json;
    const map::Map map = map::readMap(file);
    std::size_t tiles = 0;
    std::size_t objects = 0;
    for (const map::Layer& layer : map.layers) {
        tiles += layer.tiles.size();
        objects += layer.objects.size();
    }
    const auto [problems, warnings] = validateLevel(map);
    const Json report{{"width", map.columns}, {"height", map.rows},   {"tiles", tiles},
                      {"objects", objects},   {"problems", problems}, {"warnings", warnings}};
    writeStandardOutput(report.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
    return problems.empty();
}

}  // namespace bullwark
