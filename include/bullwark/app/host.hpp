#pragma once

#include "bullwark/core/devices.hpp"
#include "bullwark/core/step_clock.hpp"
#include "bullwark/ui/session.hpp"

namespace bullwark {

class Game;

/// What the game's loop runs on: a real window, a simulated display, or a test's script.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Waits for the next frame, brings `devices` up to date, and returns the time since the last frame.
    virtual Duration awaitFrame(Devices& devices, Settings& settings) = 0;
    /// Asked before each step. False ends the loop there.
    virtual bool allowsStep(const Round&) { return true; }
    virtual void present(Game& game) = 0;
};

}  // namespace bullwark
