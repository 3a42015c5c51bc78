#pragma once

#include "bullwark/core/step_clock.hpp"
#include "bullwark/mode/round.hpp"

namespace bullwark {

/// The view behind the D key: hitboxes, counts and timings, for any mode.
class DebugView {
public:
    void toggle() { shown_ = !shown_; }

    void noteFrame(Duration frame, Duration stepping, int steps);
    void draw(Canvas& canvas, const Round& round) const;

private:
    struct Totals {
        Duration frameTime{};
        Duration stepTime{};
        int frames = 0;
        int steps = 0;
    };

    bool shown_ = false;
    Totals running_;
    Totals last_;  ///< Averaged over half a second, to be readable.
};

}  // namespace bullwark
