#include <vector>

#include "bullwark/platform/events.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

namespace {

/// SDL's stand-in for a gamepad.
class VirtualPad {
public:
    VirtualPad() { plugIn(); }
    ~VirtualPad() { unplug(); }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void plugIn() {
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    }

    void unplug() {
        for (int i = 0; i < SDL_NumJoysticks(); ++i) {
            if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(i);
        }
        SDL_JoystickClose(joystick_);
    }

    void setA(bool down) { SDL_JoystickSetVirtualButton(joystick_, SDL_CONTROLLER_BUTTON_A, down ? 1 : 0); }
    void lean(int way) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(way * SDL_JOYSTICK_AXIS_MAX));
    }

private:
    SDL_Joystick* joystick_ = nullptr;
};

struct Couch {
    platform::Events events;
    Driver driver{{.mode = "campaign", .level = "forest-1"}};

    Couch() { SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); }

    void wait(int frames) {
        for (int i = 0; i < frames; ++i) {
            events.poll(driver.devices, Viewport({1280, 720}, {1280, 720}));
            driver.wait();
        }
    }

    void tapA(VirtualPad& pad) {
        pad.setA(true);
        wait(1);
        pad.setA(false);
        wait(40);
    }

    std::vector<float> bulls() const {
        std::vector<float> xs;
        for (const Hitbox& hitbox : driver.session().round.mode().state().objects) {
            if (hitbox.kind == "player") xs.push_back(std::get<Circle>(hitbox.shape).centre.x);
        }
        return xs;
    }
};

}  // namespace

TEST_CASE_METHOD(Couch, "Two pads join, play, and keep their bulls through being unplugged") {
    VirtualPad first;
    VirtualPad second;
    wait(2);
    tapA(first);
    CHECK(bulls().size() == 1);
    tapA(second);
    REQUIRE(bulls().size() == 2);

    first.lean(-1);
    second.lean(1);
    wait(50);
    first.lean(0);
    CHECK(bulls()[1] > bulls()[0] + 300);

    second.unplug();
    wait(20);
    CHECK(driver.shows("Paused"));
    second.plugIn();
    wait(2);
    tapA(second);
    const std::vector<float> before = bulls();
    second.lean(-1);
    wait(20);
    REQUIRE(bulls().size() == 2);
    CHECK(bulls()[0] == before[0]);
    CHECK(bulls()[1] < before[1] - 50);
}

TEST_CASE_METHOD(Couch,
                 "Enter gives the keys a bull beside the mouse's, until the players choose to play alone") {
    driver.click({300, 500});
    driver.tap(Key::Enter, 2);
    CHECK(bulls().size() == 2);
    driver.tap(Key::Escape);
    driver.click("Play alone");
    CHECK(bulls().size() == 1);
}

TEST_CASE_METHOD(Couch, "A lone player who takes up a pad after a pause keeps to one bull") {
    VirtualPad pad;
    driver.click({300, 500});
    driver.tap(Key::Escape);
    wait(2);
    tapA(pad);
    tapA(pad);
    const std::vector<float> before = bulls();
    pad.lean(1);
    wait(30);
    REQUIRE(bulls().size() == 1);
    CHECK(bulls()[0] > before[0] + 50);
}
