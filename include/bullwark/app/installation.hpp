#pragma once

#include "bullwark/app/game.hpp"

namespace bullwark {

/// Adds what the game needs of this machine: the assets, the names of keys, and a way to try an image. Throws
/// if the assets are not all there.
Launch withInstallation(Launch launch);

}  // namespace bullwark
