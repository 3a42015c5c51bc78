#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bullwark/map/map.hpp"

namespace bullwark::map {

std::string lowerCase(std::string_view text);

/// Nothing unless the whole text is one number, within the limit of magnitude.
std::optional<float> parseNumber(std::string_view text);

/// As Tiled writes one: #RRGGBB or #AARRGGBB.
std::optional<Colour> parseColour(std::string_view text);

/// Text from a file, cut short and without control characters, for a message.
std::string inQuotes(std::string_view text);

/// As a message names it: "object 7 (door)".
std::string describe(const Object& object);
std::string describe(const Layer& layer);

/// "; did you mean 'NAME'?" for the first name that `findSimilarName` finds, or else nothing.
std::string suggestName(std::string_view text,
                        std::initializer_list<std::span<const std::string_view>> nameLists);

/// The first of `names` of which `text` looks like a misspelling, if any.
std::optional<std::string_view> findSimilarName(std::string_view text,
                                                std::span<const std::string_view> names);

/// A file that another names is found from that other's folder.
std::filesystem::path fileNamedBy(const std::filesystem::path& namer, std::string_view name);

}  // namespace bullwark::map
