#include "bullwark/mode/round.hpp"

#include <algorithm>

namespace bullwark {

const ModeEntry* findMode(std::span<const ModeEntry> modes, std::string_view name, std::string_view level) {
    const auto found =
        std::ranges::find_if(modes, [&](const ModeEntry& m) { return m.name == name && m.level == level; });
    return found == modes.end() ? nullptr : &*found;
}

std::string makeBestsKey(std::string_view levelKey, int playerCount) {
    return playerCount > 1 ? fmt::format("{};players={}", levelKey, playerCount) : std::string(levelKey);
}

void Round::start(const ModeEntry& entry, const Start& start, std::optional<Bot> bot) {
    mode_ = entry.start(start);
    entry_ = &entry;
    seed_ = start.seed;
    info_ = mode_->getInfo();
    levelKey_ = entry.isUserLevel ? fmt::format("{}/#{:016x}", entry.name, info_.loadReport.contentHash)
                                  : entry.key();
    if (info_.customCrowd) levelKey_ += fmt::format(";count={}", *info_.customCrowd);
    maxPlayerCount_ = start.bookmark.figure(kPlayerCountFigure, 1, entry.maxPlayers);
    bot_ = bot;
    hands_.fill(ShakyHands(start.seed));
}

void Round::step(std::span<PlayerInput> inputs) {
    for (std::size_t i = 0; bot_ && i < inputs.size(); ++i) {
        inputs[i] = bot_ == Bot::Idle ? PlayerInput{} : mode_->goodInput(i);
        if (bot_ == Bot::Shaky) inputs[i] = hands_.at(i).perform(inputs[i]);
    }
    if (!isOver()) maxPlayerCount_ = std::max(maxPlayerCount_, static_cast<int>(inputs.size()));
    mode_->step(inputs);
}

}  // namespace bullwark
