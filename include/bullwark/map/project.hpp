#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "bullwark/map/limits.hpp"
#include "bullwark/map/map.hpp"

namespace bullwark::map {

/// The custom types of a Tiled project. Names are in lower case.
struct Project {
    std::map<std::string, Properties> mapClasses{};
    std::map<std::string, Properties> objectClasses{};
    std::map<std::string, std::vector<std::string>> enums{};
};

/// A property as a file stores it.
struct StoredValue {
    std::string type{};
    std::string customType{};
    std::string text{};
};

/// Starts the value of a property that refers to an object. The object's id follows.
inline constexpr char kReferencePrefix = '\x01';

/// The value as `Properties` holds it: an enum by name, and a file by its path from the map. `sourceFile`
/// holds the property.
std::string resolveValue(const StoredValue& value, const Project& project,
                         const std::filesystem::path& sourceFile, const std::filesystem::path& mapFile);

/// Reads the .tiled-project beside the map, or else the nearest one above it whose folders include the map.
/// One that cannot be read gives a warning.
Project readProject(Map& map, Limits& limits);

}  // namespace bullwark::map
