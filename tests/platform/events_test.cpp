#include "bullwark/platform/events.hpp"

#include "bullwark/ui/bindings.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::platform;

namespace {

/// `SDL_Event{type}` would leave the rest of the union unset.
SDL_Event eventOf(SDL_EventType type) {
    SDL_Event event;
    SDL_zero(event);
    event.type = type;
    return event;
}

struct Queue {
    Events events;
    Devices devices;

    Queue() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // There is no window to have the focus.
        poll();
    }

    SystemNews poll() { return events.poll(devices, Viewport({800, 600}, {1600, 1200})); }

    SystemNews send(SDL_Event event) {
        SDL_PushEvent(&event);
        return poll();
    }

    void sendWindowEvent(SDL_WindowEventID id) {
        SDL_Event event = eventOf(SDL_WINDOWEVENT);
        event.window.event = static_cast<Uint8>(id);
        send(event);
    }

    void pressMouse(int x, int y) {
        SDL_Event event = eventOf(SDL_MOUSEBUTTONDOWN);
        event.button.button = SDL_BUTTON_LEFT;
        event.button.x = x;
        event.button.y = y;
        send(event);
    }
};

}  // namespace

TEST_CASE_METHOD(Queue, "Fault: R works with Caps Lock, and on a keyboard that types another letter there") {
    SDL_Event event = eventOf(SDL_KEYDOWN);
    event.key.keysym = {SDL_SCANCODE_R, U'к', KMOD_CAPS, 0};
    send(event);
    CHECK(devices.keys.pressed(Key::R));

    event.key.repeat = 1;
    send(event);
    CHECK_FALSE(devices.keys.pressed(Key::R));
}

TEST_CASE_METHOD(Queue, "A press on a scaled high-DPI window arrives in world units") {
    pressMouse(200, 300);
    CHECK(devices.pointer.pressed);
    CHECK(devices.pointer.at == Vec2{320, 360});
}

TEST_CASE_METHOD(Queue, "Fault: a drag does not stick when its release is never reported") {
    pressMouse(200, 300);
    REQUIRE(devices.pointer.held);
    SECTION("the pointer comes back with the button up") {
        send(eventOf(SDL_MOUSEMOTION));
    }
    SECTION("the focus goes") {
        sendWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    }
    CHECK_FALSE(devices.pointer.held);
}

TEST_CASE_METHOD(Queue, "The player is away while the window is minimised or out of focus") {
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    sendWindowEvent(SDL_WINDOWEVENT_MINIMIZED);
    sendWindowEvent(SDL_WINDOWEVENT_RESTORED);
    CHECK(devices.away);
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    CHECK_FALSE(devices.away);
}

TEST_CASE_METHOD(Queue, "A render reset and a lost sound device are passed on") {
    CHECK(send(eventOf(SDL_RENDER_DEVICE_RESET)).picturesLost);
    SDL_Event removal = eventOf(SDL_AUDIODEVICEREMOVED);
    CHECK_FALSE(send(removal).audioDeviceLost);  // One that was not open.
    removal.adevice.which = 2;
    CHECK(send(removal).audioDeviceLost);

    const SystemNews news = send(eventOf(SDL_AUDIODEVICEADDED));
    CHECK(news.audioDeviceAdded);
    CHECK_FALSE(news.audioDeviceLost);
}

TEST_CASE_METHOD(Queue, "A key is reported with the modifier that was down when it was pressed") {
    SDL_Event event = eventOf(SDL_KEYDOWN);
    event.key.keysym = {SDL_SCANCODE_LALT, SDLK_LALT, KMOD_LALT, 0};
    send(event);
    CHECK(devices.chords.empty());

    event.key.keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT | KMOD_LSHIFT, 0};
    send(event);
    REQUIRE(devices.chords.size() == 1);
    CHECK(isFullscreenChord(devices.chords.front()));
}

TEST_CASE_METHOD(Queue, "A gamepad works when plugged in late, and again after it has died") {
    for (int life = 0; life < 2; ++life) {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        REQUIRE(index >= 0);
        poll();
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
        poll();
        CHECK(devices.pads[0].buttons.pressed(PadButton::A));
        CHECK(devices.pads[0].stick == Vec2{0, 1});

        SDL_JoystickDetachVirtual(index);
        poll();
        CHECK(devices.padLost);
        CHECK_FALSE(devices.pads[0].buttons.down(PadButton::A));
        CHECK(devices.pads[0].stick == Vec2{});
    }
}
