#include "bullwark/herd/results.hpp"

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace bullwark::herd {

Result resultOf(const Pasture& pasture) {
    const Tuning& tuning = pasture.tuning;
    const bool won = pasture.outcome == Outcome::Won;
    const bool flawless = won && pasture.lost == 0;
    const std::string_view wonRemark = flawless ? words::kFlawlessRemark : words::kWonRemark;
    return {.headline = won ? words::kWonHeadline : words::kLostHeadline,
            .remark = std::string(won ? wonRemark : words::kLostRemark),
            .medals = {{"quota", words::kSafeHerd, fmt::format(words::kSafeHerdDetail, tuning.lossesAllowed),
                        won},
                       {"none_lost", words::kNoneLost, std::string(words::kNoneLostDetail), flawless},
                       parMedal(pasture.playedSteps, tuning.parSteps, won)},
            .figures = {{"saved", words::kSaved, fmt::to_string(pasture.saved)},
                        {"lost", words::kLost, fmt::to_string(pasture.lost)},
                        {"time", words::kTime, clockTime(pasture.playedSteps)}},
            .onlookers = onlookersOf(won),
            .hatchlingsSaved = pasture.saved};
}

std::vector<Onlooker> onlookersOf(bool won) {
    return {{won ? "portrait/bull_cheer" : "portrait/bull_glum", kLeftOfBoard},
            {won ? "portrait/larva_cheer/1" : "portrait/larva_glum/1", {1175, 575}},
            {won ? "portrait/larva_cheer/0" : "portrait/larva_glum/0", {1070, 620}}};
}

}  // namespace bullwark::herd
