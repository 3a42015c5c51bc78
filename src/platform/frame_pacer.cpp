#include "bullwark/platform/frame_pacer.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <SDL.h>

namespace bullwark::platform {

Duration FramePacer::await(Duration shortestFrame, bool idle) {
    if (idle) {
        // Waiting on SDL's queue would poll a thousand times a second while a gamepad can be plugged in.
        constexpr Uint32 kNapMs = 50;
        for (int naps = 0; naps < 10; ++naps) {
            SDL_Delay(kNapMs);
            SDL_PumpEvents();
            if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_MOUSEWHEEL) == SDL_TRUE) break;
        }
    }
    std::this_thread::sleep_until(due_);
    const Clock::time_point now = Clock::now();
    // Counting from when the frame was due keeps the rate exact. After a slow frame there is no racing to
    // catch up.
    due_ = std::max(due_ + shortestFrame, now + shortestFrame / 2);
    return now - std::exchange(last_, now);
}

}  // namespace bullwark::platform
