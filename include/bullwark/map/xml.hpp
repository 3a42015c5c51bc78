#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "bullwark/map/limits.hpp"

namespace bullwark::map {

// What maps, tilesets and templates have in common. All of it throws ReadError.

using Node = pugi::xml_node;

/// Returns the root element, which must be named `root`.
Node loadXml(pugi::xml_document& document, const std::filesystem::path& file, std::string_view root,
             Limits& limits);

float numberIn(Node node, const char* attribute, float usual = 0);
int wholeIn(Node node, const char* attribute, int usual = 0);

/// Tiled 1.9 says "class" where the others say "type".
std::string typeOf(Node node);

}  // namespace bullwark::map
