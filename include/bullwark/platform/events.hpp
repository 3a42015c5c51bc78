#pragma once

#include <array>
#include <vector>

#include "bullwark/core/devices.hpp"
#include "bullwark/draw/viewport.hpp"
#include "bullwark/platform/sdl.hpp"

namespace bullwark::platform {

/// What the rest of the platform has to act on.
struct SystemNews {
    bool picturesLost = false;
    bool audioDeviceAdded = false;
    bool audioDeviceLost = false;  ///< The one that was playing.
};

/// Turns SDL's events into `Devices`, and looks after the gamepads.
class Events {
public:
    SystemNews poll(Devices& devices, const Viewport& viewport);

private:
    void handlePad(const SDL_Event& event, Devices& devices);
    void handleWindow(const SDL_WindowEvent& event, Devices& devices);
    void openPad(int deviceIndex);
    void readSticks(Devices& devices) const;

    Subsystem gamepads_{SDL_INIT_GAMECONTROLLER};  ///< If it fails to start, no pad is ever reported.
    std::array<Owned<SDL_GameController, SDL_GameControllerClose>, kMaxPads> pads_;
    bool minimised_ = false;
    bool unfocused_ = false;
};

}  // namespace bullwark::platform
