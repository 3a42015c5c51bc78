#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "bullwark/app/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/polling.hpp"

namespace bullwark {

inline const Atlas& bakedAtlas() {
    static const Atlas atlas(getAssetsDirectory() / "sprites");
    return atlas;
}

/// Plays the whole game through scripted devices, and reads the screen through its draw list.
class Driver final : public Host {
public:
    explicit Driver(Launch launch = {}) : game(completed(std::move(launch))) {}

    Duration awaitFrame(Devices& actual, Settings&) override {
        actual = devices;
        devices.beginFrame();
        return frameTime;
    }

    void present(Game&) override { heard.insert(heard.end(), session().cues.begin(), session().cues.end()); }

    void wait(int frames = 1) {
        for (int i = 0; i < frames; ++i) game.frame(*this);
    }

    /// Runs frames until another thread has made the condition true.
    template <class Condition>
    bool stepUntil(Condition isTrue) {
        return waitUntil([&] {
            wait(5);
            return isTrue();
        });
    }

    void tap(Key key) { tap(devices.keys, key); }
    void tap(PadButton button) { tap(devices.pads[0].buttons, button); }
    template <class Button>
    void tap(Button button, int times) {
        for (int i = 0; i < times; ++i) tap(button);
    }

    void click(Vec2 at) {
        devices.pointer = {.at = at, .moved = true, .pressed = true, .held = true};
        wait();
        devices.pointer.held = false;
        wait(kTransitionFrames);
    }
    void click(std::string_view words) {
        const auto place = find(words);
        REQUIRE(place);
        click(place.value_or(Vec2{}));
    }

    const DrawList& picture() {
        game.draw(canvas_);
        return canvas_.list();
    }

    /// Where the frontmost line of text that starts with `words` is drawn.
    std::optional<Vec2> find(std::string_view words) {
        std::optional<Vec2> place;
        for (const auto& command : picture()) {
            const auto* text = std::get_if<Text>(&command);
            if (text != nullptr && text->words.starts_with(words) && text->at.y < kPromptRow)
                place = text->at;
        }
        return place;
    }
    bool shows(std::string_view words) { return find(words).has_value(); }
    bool hasHeard(std::string_view sound) const { return std::ranges::contains(heard, sound, &Cue::sound); }

    const Session& session() const { return game.session(); }
    const Settings& settings() const { return session().profile.settings; }
    int tick() const { return session().round.mode().tick(); }
    int getField(std::string_view name) const {
        const State state = session().round.mode().state();
        return std::ranges::find(state.fields, name, &std::pair<std::string_view, int>::first)->second;
    }
    Vec2 bull() const {
        const State state = session().round.mode().state();
        return std::get<Circle>(std::ranges::find(state.objects, "player", &Hitbox::kind)->shape).centre;
    }

    /// Lets the round run out, and the results screen finish its entrance.
    void finishRound() {
        while (!session().round.isOver()) wait();
        wait(4 * kStepsPerSecond);
    }

    Game game;
    Devices devices;
    Duration frameTime{16'666'667};
    Cues heard;

private:
    static constexpr int kTransitionFrames = 15;
    static constexpr float kPromptRow = 690;

    static Launch completed(Launch launch) {
        launch.assets = getAssetsDirectory();
        if (!launch.keyNames)
            launch.keyNames = [](Key key) { return fmt::format("#{}", static_cast<int>(key)); };
        return launch;
    }

    template <class Button>
    void tap(Buttons<Button>& buttons, Button button) {
        buttons.press(button);
        buttons.release(button);
        wait(kTransitionFrames);
    }

    Canvas canvas_{bakedAtlas(), [](std::string_view words, const TextStyle& style) {
                       return static_cast<float>(words.size()) * static_cast<float>(style.size) / 2;
                   }};
};

}  // namespace bullwark
