#include "bullwark/platform/paths.hpp"

#include <stdexcept>

#include "bullwark/core/files.hpp"
#include "bullwark/platform/sdl.hpp"

namespace bullwark::platform {

using SdlText = Owned<char, SDL_free>;

std::filesystem::path findAssets() {
    const SdlText base(check(SDL_GetBasePath(), "find the game's own folder"));
    const std::filesystem::path beside = fromUtf8(base.get()) / "assets";
    const std::filesystem::path installed =
        (fromUtf8(base.get()) / BULLWARK_INSTALLED_ASSETS).lexically_normal();
    for (const auto& assets : {beside, installed}) {
        if (std::filesystem::is_directory(assets / "sprites")) return assets;
    }
    throw std::runtime_error(
        fmt::format("the game's assets are missing: looked in {} and {}", toUtf8(beside), toUtf8(installed)));
}

std::filesystem::path userFolder() {
    // With no folder the game still runs, and says that it cannot save.
    const SdlText folder(SDL_GetPrefPath("", "Bullwark"));
    return folder ? fromUtf8(folder.get()) : std::filesystem::path();
}

}  // namespace bullwark::platform
