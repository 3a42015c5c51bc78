#include "bullwark/platform/keyboard.hpp"

#include <SDL.h>

namespace bullwark::platform {

std::string keyName(Key key) {
    const auto place = static_cast<SDL_Scancode>(key);
    const SDL_Keycode symbol = SDL_GetKeyFromScancode(place);
    // With no window there is no layout, and the key goes by its name on a US keyboard.
    return symbol == SDLK_UNKNOWN ? SDL_GetScancodeName(place) : SDL_GetKeyName(symbol);
}

}  // namespace bullwark::platform
