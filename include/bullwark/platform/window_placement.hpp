#pragma once

#include <chrono>

#include "bullwark/platform/sdl.hpp"
#include "bullwark/ui/profile.hpp"

namespace bullwark::platform {

/// The stored rectangle, moved and shrunk to fit its display. If that display is gone, it is centred on the
/// primary one.
SDL_Rect computeWindowRect(const Settings& settings);

/// Writes the player's changes to a window's size, position and maximisation into the settings.
class WindowPlacementTracker {
public:
    explicit WindowPlacementTracker(SDL_Window* window);
    void update(Settings& settings);

private:
    struct Placement {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        Uint32 flags = 0;

        bool operator==(const Placement&) const = default;
    };

    Placement readPlacement() const;
    void store(const Placement& placement, Settings& settings) const;

    SDL_Window* window_;
    Placement stored_;
    Placement latest_;
    std::chrono::steady_clock::time_point changeTime_;
};

}  // namespace bullwark::platform
