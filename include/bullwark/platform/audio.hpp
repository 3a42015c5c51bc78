#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <SDL_mixer.h>

#include "bullwark/core/random.hpp"
#include "bullwark/mode/cues.hpp"
#include "bullwark/platform/limiter.hpp"
#include "bullwark/platform/sdl.hpp"

namespace bullwark::platform {

/// What should be heard now.
struct Soundscape {
    std::string_view music{};  ///< Empty for none.
    int musicVolume = 100;
    int effectsVolume = 100;
    bool paused = false;
};

/// Music and effects. With no sound device it does nothing, and the game carries on.
class Audio {
public:
    explicit Audio(std::filesystem::path assets);
    ~Audio() { close(); }
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    void update(const Soundscape& soundscape, std::span<const Cue> cues);
    /// Moves to the system's present choice of device.
    void reconnect();
    /// Opens the default device, unless one is open already.
    void connect();

private:
    struct Effect {
        std::vector<Owned<Mix_Chunk, Mix_FreeChunk>> variants;
        int last = 0;
    };

    void open();
    void close();
    void steerMusic(std::string_view wanted);
    void play(const Cue& cue, int volume);
    Effect& effectNamed(std::string_view name);

    std::filesystem::path assets_;
    Subsystem sound_{SDL_INIT_AUDIO};
    bool open_ = false;
    bool paused_ = false;
    Limiter limiter_;
    Random random_;
    std::map<std::string, Effect, std::less<>> effects_;
    Owned<Mix_Music, Mix_FreeMusic> music_;
    std::string musicName_;
};

}  // namespace bullwark::platform
