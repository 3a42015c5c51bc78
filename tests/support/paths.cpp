#include "support/paths.hpp"

#include "bullwark/core/files.hpp"

namespace bullwark {

std::filesystem::path getExecutablePath() {
    return fromUtf8(BULLWARK_EXECUTABLE);
}

std::filesystem::path getAssetsDirectory() {
    return fromUtf8(BULLWARK_ASSETS);
}

std::filesystem::path getFixturePath(std::string_view name) {
    return fromUtf8(BULLWARK_FIXTURES) / name;
}

}  // namespace bullwark
