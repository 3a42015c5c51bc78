#pragma once

#include <filesystem>

namespace bullwark {

/// Throws if a file that the build has listed is missing or cut short, as after a download or a copy that
/// failed. Decoders take half a JPEG or Ogg without complaint, and any other loss would end the game in
/// mid-play.
void checkAssets(const std::filesystem::path& assets);

}  // namespace bullwark
