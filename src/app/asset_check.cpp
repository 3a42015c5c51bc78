#include "bullwark/app/asset_check.hpp"

#include <fstream>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bullwark/core/files.hpp"

namespace bullwark {

void checkAssets(const std::filesystem::path& assets) {
    const auto refuse = [](const std::filesystem::path& file) {
        const std::string_view fault = std::filesystem::exists(file) ? "cut short" : "missing";
        throw std::runtime_error(fmt::format("{} is {}; install the game again", toUtf8(file), fault));
    };
    const std::filesystem::path list = assets / "contents.json";
    const auto contents = nlohmann::json::parse(std::ifstream(list), nullptr, /*allow_exceptions=*/false);
    if (!contents.is_object()) refuse(list);
    for (const auto& [name, leastBytes] : contents.items()) {
        const std::filesystem::path file = assets / fromUtf8(name);
        std::error_code missing;
        const std::uintmax_t bytes = std::filesystem::file_size(file, missing);
        if (missing || bytes < leastBytes.get<std::uintmax_t>()) refuse(file);
    }
}

}  // namespace bullwark
