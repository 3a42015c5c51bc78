#include "bullwark/mode/result.hpp"

#include <fmt/format.h>

#include "bullwark/core/step_clock.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark {

Medal parMedal(int steps, int parSteps, bool won) {
    return {"par", words::kParTime, fmt::format(words::kParTimeDetail, clockTime(parSteps)),
            won && steps <= parSteps};
}

std::string clockTime(int steps) {
    const int tenths = tenthsIn(steps);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace bullwark
