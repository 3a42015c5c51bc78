#pragma once

#include <filesystem>
#include <string_view>

namespace bullwark {

std::filesystem::path getExecutablePath();
std::filesystem::path getAssetsDirectory();
std::filesystem::path getFixturePath(std::string_view name);

}  // namespace bullwark
