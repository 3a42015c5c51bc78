#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string_view>

#include <SDL.h>

#include "bullwark/draw/resample.hpp"

// Ownership and errors for SDL's C interface.
namespace bullwark::platform {

template <auto Free>
struct Freer {
    void operator()(auto* resource) const { Free(resource); }
};

template <class Resource, auto Free>
using Owned = std::unique_ptr<Resource, Freer<Free>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// Throws std::runtime_error: "cannot ACTION: SDL's reason".
[[noreturn]] void fail(std::string_view action);

template <class Resource>
Resource* check(Resource* resource, std::string_view action) {
    if (resource == nullptr) fail(action);
    return resource;
}

/// Keeps a part of SDL started for as long as it lives.
class Subsystem {
public:
    explicit Subsystem(Uint32 flags) : flags_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(flags_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool started() const { return flags_ != 0; }

private:
    Uint32 flags_;
};

/// Transparent, in the format of `Bitmap`.
Surface newSurface(int width, int height);
/// A surface over the bitmap's own pixels.
Surface viewOf(Bitmap& bitmap);

}  // namespace bullwark::platform
