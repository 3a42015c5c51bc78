#include "bullwark/platform/audio.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "bullwark/core/files.hpp"

namespace bullwark::platform {
namespace {

// Every file peaks under -3 dB, so these voices and the music together fit in the limiter's headroom.
constexpr int kVoices = 10;
constexpr int kFullVolume = MIX_MAX_VOLUME / Limiter::kHeadroom;
constexpr int kVoiceGroup = 1;
constexpr int kSampleRate = 44'100;
constexpr int kBufferSamples = 1024;
constexpr int kFadeMs = 300;
constexpr float kPanWidth = 0.65F;  // A sound in one ear alone is tiring on headphones.

void limit(void* limiter, Uint8* stream, int bytes) {
    static_cast<Limiter*>(limiter)->process(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(bytes) / 2});
}

}  // namespace

Audio::Audio(std::filesystem::path assets) : assets_(std::move(assets)) {
    open();
    // SDL announces the devices that were there all along.
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_AUDIODEVICEADDED);
}

void Audio::open() {
    open_ = sound_.started() &&
            Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, 2, kBufferSamples, nullptr, 0) == 0;
    if (!open_) return;
    Mix_AllocateChannels(kVoices);
    Mix_GroupChannels(0, kVoices - 1, kVoiceGroup);
    Mix_Volume(-1, kFullVolume);
    Mix_SetPostMix(limit, &limiter_);
}

void Audio::close() {
    if (!std::exchange(open_, false)) return;
    Mix_HaltMusic();
    music_.reset();
    musicName_.clear();
    effects_.clear();
    paused_ = false;
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
}

void Audio::connect() {
    if (!open_) open();
}

void Audio::reconnect() {
    close();
    open();
}

void Audio::update(const Soundscape& soundscape, std::span<const Cue> cues) {
    if (!open_) return;
    Mix_VolumeMusic((kFullVolume * soundscape.musicVolume + 50) / 100);
    if (std::exchange(paused_, soundscape.paused) != soundscape.paused)
        paused_ ? Mix_PauseMusic() : Mix_ResumeMusic();
    if (paused_) return;
    steerMusic(soundscape.music);
    for (const Cue& cue : cues) play(cue, soundscape.effectsVolume);
}

/// Fades out what is playing, and starts the next piece once it has gone.
void Audio::steerMusic(std::string_view wanted) {
    if (Mix_PlayingMusic() != 0) {
        if (wanted != musicName_ && Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(kFadeMs);
    } else if (!wanted.empty()) {
        const std::string file = toUtf8(assets_ / "music" / fmt::format("{}.ogg", wanted));
        music_.reset(check(Mix_LoadMUS(file.c_str()), "read " + file));
        musicName_ = wanted;
        Mix_PlayMusic(music_.get(), -1);
    }
}

void Audio::play(const Cue& cue, int volume) {
    if (volume == 0) return;
    Effect& effect = effectNamed(cue.sound);
    const auto count = static_cast<int>(effect.variants.size());
    effect.last = cue.variant.value_or(effect.last + 1 + random_.below(count - 1)) % count;

    int voice = Mix_GroupAvailable(kVoiceGroup);
    if (voice < 0) voice = std::max(0, Mix_GroupOldest(kVoiceGroup));
    Mix_HaltChannel(voice);
    const auto loudness = [&](float away) {
        return static_cast<Uint8>(2.54F * static_cast<float>(volume) *
                                  (1 - kPanWidth * std::max(away, 0.0F)));
    };
    Mix_SetPanning(voice, loudness(cue.pan), loudness(-cue.pan));
    Mix_PlayChannel(voice, effect.variants[static_cast<std::size_t>(effect.last)].get(), 0);
}

Audio::Effect& Audio::effectNamed(std::string_view name) {
    if (const auto found = effects_.find(name); found != effects_.end()) return found->second;
    Effect effect;
    const auto nextFile = [&] {
        return assets_ / "sounds" / fmt::format("{}_{}.ogg", name, effect.variants.size());
    };
    while (effect.variants.empty() || std::filesystem::exists(nextFile())) {
        const std::string file = toUtf8(nextFile());
        effect.variants.emplace_back(check(Mix_LoadWAV(file.c_str()), "read " + file));
    }
    return effects_.emplace(name, std::move(effect)).first->second;
}

}  // namespace bullwark::platform
