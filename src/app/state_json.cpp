#include "bullwark/app/state_json.hpp"

#include <array>
#include <utility>
#include <variant>

#include <nlohmann/json.hpp>

#include "bullwark/core/files.hpp"

namespace bullwark {
namespace {

using Json = nlohmann::ordered_json;

Json fieldsOf(Circle circle) {
    return {{"x", circle.centre.x}, {"y", circle.centre.y}, {"r", circle.radius}};
}
Json fieldsOf(const Rect& box) {
    return {{"x", box.centre().x}, {"y", box.centre().y}, {"w", box.width()}, {"h", box.height()}};
}

}  // namespace

std::string stateJson(const Round& round, std::optional<FrameCount> count) {
    constexpr std::array kOutcomes{"playing", "won", "lost"};
    const Mode& mode = round.mode();
    const State state = mode.state();

    Json json{{"mode", round.entry().name},
              {"seed", round.seed()},
              {"tick", mode.tick()},
              {"outcome", kOutcomes.at(std::to_underlying(mode.outcome()))},
              {"score", mode.record().score},
              {"lost", mode.record().lost},
              {"hash", fmt::format("{:016x}", state.hash)}};
    if (count) json.update({{"frames", count->frames}, {"first_frame_ms", count->firstFrameMs}});
    for (const auto& [name, value] : state.fields) json[std::string(name)] = value;
    Json& objects = json["objects"] = Json::array();
    for (const Hitbox& hitbox : state.objects) {
        Json& object = objects.emplace_back(Json{{"id", hitbox.id}, {"kind", hitbox.kind}});
        object.update(std::visit([](const auto& shape) { return fieldsOf(shape); }, hitbox.shape));
        if (hitbox.lives) object["lives"] = *hitbox.lives;
    }
    return json.dump();
}

std::string levelsJson(std::span<const ModeEntry> modes) {
    std::string lines;
    for (const ModeEntry& mode : modes) {
        if (!mode.level.empty()) lines += Json{{"mode", mode.name}, {"level", mode.level}}.dump() + '\n';
    }
    return lines;
}

void printState(const Round& round, std::optional<FrameCount> count) {
    writeStandardOutput(stateJson(round, count) + '\n');
}

}  // namespace bullwark
