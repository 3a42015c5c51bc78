#include "bullwark/platform/events.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace bullwark::platform {
namespace {

static_assert(static_cast<int>(Key::Count) == SDL_NUM_SCANCODES);
static_assert(static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);

template <class Button>
void track(Buttons<Button>& buttons, int number, bool down) {
    if (number <= 0 || number >= static_cast<int>(Button::Count)) return;
    if (down) {
        buttons.press(static_cast<Button>(number));
    } else {
        buttons.release(static_cast<Button>(number));
    }
}

void handleKey(const SDL_KeyboardEvent& event, Devices& devices) {
    constexpr std::array kModifiers{
        std::pair{KMOD_LCTRL, Key::LeftControl}, std::pair{KMOD_RCTRL, Key::RightControl},
        std::pair{KMOD_LALT, Key::LeftAlt},      std::pair{KMOD_RALT, Key::RightAlt},
        std::pair{KMOD_LGUI, Key::LeftCommand},  std::pair{KMOD_RGUI, Key::RightCommand}};
    if (event.repeat != 0) return;
    track(devices.keys, event.keysym.scancode, event.type == SDL_KEYDOWN);
    if (event.type != SDL_KEYDOWN) return;

    const auto key = static_cast<Key>(event.keysym.scancode);
    for (const auto& [flag, modifier] : kModifiers) {
        if ((event.keysym.mod & flag) != 0 && key != modifier) devices.chords.push_back({modifier, key});
    }
}

Vec2 toWorld(const Viewport& viewport, int x, int y) {
    return viewport.pointToWorld({static_cast<float>(x), static_cast<float>(y)});
}

void handleMouse(const SDL_Event& event, Pointer& pointer, const Viewport& viewport) {
    if (event.type == SDL_MOUSEMOTION) {
        // A click that is over within the frame stays where it was made.
        if (!pointer.pressed || pointer.held) pointer.at = toWorld(viewport, event.motion.x, event.motion.y);
        pointer.moved = true;
        // This ends a drag whose release was never reported, as one outside the window may not be.
        pointer.held = pointer.held && (event.motion.state & SDL_BUTTON_LMASK) != 0;
        pointer.rightHeld = pointer.rightHeld && (event.motion.state & SDL_BUTTON_RMASK) != 0;
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        pointer.at = toWorld(viewport, event.button.x, event.button.y);
        pointer.held = event.type == SDL_MOUSEBUTTONDOWN;
        pointer.pressed = pointer.pressed || pointer.held;
    } else if (event.button.button == SDL_BUTTON_RIGHT) {
        pointer.at = toWorld(viewport, event.button.x, event.button.y);
        pointer.rightHeld = event.type == SDL_MOUSEBUTTONDOWN;
        pointer.rightPressed = pointer.rightPressed || pointer.rightHeld;
    } else if (event.button.button == SDL_BUTTON_MIDDLE && event.type == SDL_MOUSEBUTTONDOWN) {
        pointer.middlePressed = true;
    }
}

}  // namespace

SystemNews Events::poll(Devices& devices, const Viewport& viewport) {
    SystemNews news;
    devices.beginFrame();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
            case SDL_QUIT: devices.closed = true; break;
            case SDL_KEYDOWN:
            case SDL_KEYUP: handleKey(event.key, devices); break;
            case SDL_MOUSEMOTION:
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP: handleMouse(event, devices.pointer, viewport); break;
            case SDL_DROPFILE:
                devices.droppedFile = event.drop.file;
                SDL_free(event.drop.file);
                break;
            case SDL_WINDOWEVENT: handleWindow(event.window, devices); break;
            case SDL_RENDER_TARGETS_RESET:
            case SDL_RENDER_DEVICE_RESET: news.picturesLost = true; break;
            case SDL_AUDIODEVICEADDED: news.audioDeviceAdded |= event.adevice.iscapture == 0; break;
            // `which` is 0 for a device that was not open.
            case SDL_AUDIODEVICEREMOVED:
                news.audioDeviceLost |= event.adevice.iscapture == 0 && event.adevice.which != 0;
                break;
            default: handlePad(event, devices);
        }
    }
    readSticks(devices);
    return news;
}

void Events::handlePad(const SDL_Event& event, Devices& devices) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) openPad(event.cdevice.which);
    const bool isButton = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (!isButton && event.type != SDL_CONTROLLERDEVICEREMOVED) return;

    const SDL_GameController* sender =
        SDL_GameControllerFromInstanceID(isButton ? event.cbutton.which : event.cdevice.which);
    for (std::size_t i = 0; i < kMaxPads; ++i) {
        if (sender == nullptr || pads_.at(i).get() != sender) continue;
        if (isButton) {
            track(devices.pads.at(i).buttons, event.cbutton.button + 1,
                  event.type == SDL_CONTROLLERBUTTONDOWN);
        } else {
            pads_.at(i).reset();
            devices.pads.at(i) = {};
            devices.padLost = true;
        }
    }
}

void Events::openPad(int deviceIndex) {
    Owned<SDL_GameController, SDL_GameControllerClose> pad(SDL_GameControllerOpen(deviceIndex));
    if (std::ranges::contains(pads_, pad)) return;  // SDL may announce a pad twice at the start.
    for (auto& place : pads_) {
        if (!place) place.swap(pad);
    }
}

void Events::handleWindow(const SDL_WindowEvent& event, Devices& devices) {
    switch (event.event) {
        case SDL_WINDOWEVENT_MINIMIZED: minimised_ = true; break;
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED: minimised_ = false; break;
        case SDL_WINDOWEVENT_FOCUS_LOST: unfocused_ = true; break;
        case SDL_WINDOWEVENT_FOCUS_GAINED: unfocused_ = minimised_ = false; break;
        case SDL_WINDOWEVENT_ENTER: devices.pointer.inside = true; break;
        case SDL_WINDOWEVENT_LEAVE: devices.pointer.inside = false; break;
        default: return;
    }
    devices.away = minimised_ || unfocused_;
    if (devices.away) devices.pointer.held = devices.pointer.rightHeld = false;
}

void Events::readSticks(Devices& devices) const {
    for (std::size_t i = 0; i < kMaxPads; ++i) {
        if (!pads_.at(i)) continue;
        const auto axis = [&](SDL_GameControllerAxis which) {
            return static_cast<float>(SDL_GameControllerGetAxis(pads_.at(i).get(), which)) /
                   SDL_JOYSTICK_AXIS_MAX;
        };
        devices.pads.at(i).stick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)};
    }
}

}  // namespace bullwark::platform
