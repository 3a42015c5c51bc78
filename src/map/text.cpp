#include "bullwark/map/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <locale>
#include <sstream>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "bullwark/core/files.hpp"
#include "bullwark/map/limits.hpp"

namespace bullwark::map {

namespace {

/// The Levenshtein distance.
std::size_t computeEditDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = i;
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)}));
    }
    return row.back();
}

}  // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::optional<float> parseNumber(std::string_view text) {
    // Making one costs more than reading a number.
    thread_local std::istringstream stream = [] {
        std::istringstream classic;
        classic.imbue(std::locale::classic());
        return classic;
    }();
    stream.clear();
    stream.str(std::string(text));
    double number = 0;
    char extra = 0;
    if (!(stream >> number) || stream >> extra) return std::nullopt;
    return std::abs(number) <= Limits::kMagnitude ? std::optional{static_cast<float>(number)} : std::nullopt;
}

std::optional<Colour> parseColour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t pixel = 0;
    const char* const end = std::to_address(text.end());
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(std::to_address(text.begin()), end, pixel, 16).ptr != end)
        return std::nullopt;
    return colourOf(text.size() == 6 ? pixel | 0xff000000 : pixel);
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    std::string shown(text.substr(0, kLongest));
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, ' ');
    return fmt::format("'{}{}'", shown, text.size() > kLongest ? "..." : "");
}

std::string describe(const Object& object) {
    if (!object.type.empty()) return fmt::format("object {} ({})", object.id, inQuotes(object.type));
    return object.name.empty() ? fmt::format("object {}", object.id)
                               : fmt::format("object {} (named {})", object.id, inQuotes(object.name));
}

std::string describe(const Layer& layer) {
    return "layer " + inQuotes(layer.name);
}

std::string suggestName(std::string_view text,
                        std::initializer_list<std::span<const std::string_view>> nameLists) {
    for (const auto names : nameLists) {
        if (const auto similar = findSimilarName(text, names))
            return fmt::format("; did you mean '{}'?", *similar);
    }
    return {};
}

std::optional<std::string_view> findSimilarName(std::string_view text,
                                                std::span<const std::string_view> names) {
    for (const std::string_view name : names) {
        const std::size_t maxDistance = name.size() > 3 ? 2 : 1;
        if (text != name && text.size() <= name.size() + maxDistance &&
            computeEditDistance(text, name) <= maxDistance)
            return name;
    }
    return std::nullopt;
}

std::filesystem::path fileNamedBy(const std::filesystem::path& namer, std::string_view name) {
    std::string portable(name);
    std::ranges::replace(portable, '\\', '/');
    return (namer.parent_path() / fromUtf8(portable)).lexically_normal();
}

}  // namespace bullwark::map
