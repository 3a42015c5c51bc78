#include "bullwark/platform/audio.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/files.hpp"

using namespace bullwark;
using namespace bullwark::platform;

namespace {

constexpr int kMinusOneDecibel = 29'204;

/// Runs the real mixer into a file until it has made half a second of sound. Returns each channel's peak.
std::array<int, 2> peaksOf(const Soundscape& soundscape, const Cues& cues, bool reconnect = false) {
    const TempFolder folder;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", toUtf8(folder / "mix.raw").c_str(), 1);
    {
        Audio audio(getAssetsDirectory());
        audio.update(soundscape, {});
        if (reconnect) audio.reconnect();
        audio.update(soundscape, cues);
        const auto wanted = std::filesystem::file_size(folder / "mix.raw") + 88'200;
        while (std::filesystem::file_size(folder / "mix.raw") < wanted) SDL_Delay(10);
    }
    const std::string bytes = readFile(folder / "mix.raw");
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
    std::array<int, 2> peaks{};
    for (std::size_t i = 0; i < samples.size(); ++i)
        peaks.at(i % 2) = std::max(peaks.at(i % 2), std::abs(samples[i]));
    return peaks;
}

}  // namespace

TEST_CASE("The limiter restores a quiet mix exactly, and holds a loud one under -1 dB") {
    Limiter limiter;
    std::vector<std::int16_t> samples{1000, -500, 32767, -32768, 1000, 1000};
    limiter.process(samples);
    CHECK(samples[0] == 8000);
    CHECK(samples[1] == -4000);
    CHECK(std::abs(samples[3]) < kMinusOneDecibel);
    CHECK(samples[4] < 1000);  // It lets go slowly: snapping back would be heard as distortion.
}

TEST_CASE("The mix does not clip with fifty events at once") {
    const auto peaks = peaksOf({.music = "forest"}, Cues(50, {.sound = "rescue", .variant = 0}));
    CHECK(peaks[0] > kMinusOneDecibel / 2);
    CHECK(std::ranges::max(peaks) < kMinusOneDecibel);
}

TEST_CASE("An effect is panned by its position") {
    const auto [left, right] = peaksOf({}, {{"hatch", -1}});
    CHECK(right > 0);
    CHECK(left > 2 * right);
}

TEST_CASE("At no volume there is silence") {
    CHECK(peaksOf({.music = "forest", .musicVolume = 0, .effectsVolume = 0}, {{"win"}}) == std::array{0, 0});
}

TEST_CASE("Sound comes back when the device changes") {
    CHECK(peaksOf({.music = "forest"}, {{"hatch"}}, true)[0] > 1000);
}

TEST_CASE("A new audio device does not interrupt the music") {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Audio audio(getAssetsDirectory());
    audio.update({.music = "forest"}, {});
    audio.connect();
    CHECK(Mix_PlayingMusic() == 1);
}

TEST_CASE("With no sound device the game carries on") {
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    Audio audio(getAssetsDirectory());
    CHECK_NOTHROW(audio.reconnect());
    CHECK_NOTHROW(audio.update({.music = "title"}, Cues{{"win"}}));
}
