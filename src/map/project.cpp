#include "bullwark/map/project.hpp"

#include <algorithm>
#include <fstream>

#include <nlohmann/json.hpp>

#include "bullwark/core/files.hpp"
#include "bullwark/map/text.hpp"
#include "bullwark/map/xml.hpp"

namespace bullwark::map {

namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

std::vector<fs::path> listProjects(const fs::path& directory) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(directory, error); entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().extension() == ".tiled-project") files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

Json parseProject(const fs::path& file, Limits& limits) {
    limits.bytes.spend(fs::file_size(file));
    const auto limitDepth = [](int depth, Json::parse_event_t, const Json&) {
        return depth <= Limits::kNesting;
    };
    return Json::parse(std::ifstream(file, std::ios::binary), limitDepth);
}

bool includesFile(const Json& document, const fs::path& projectFile, const fs::path& mapFile) {
    return std::ranges::any_of(document.value("folders", Json::array()), [&](const Json& folder) {
        const fs::path relative =
            mapFile.lexically_relative(fileNamedBy(projectFile, folder.get<std::string>()));
        return !relative.empty() && *relative.begin() != "..";
    });
}

std::string formatDefault(const Json& member, const Project& project, const fs::path& projectFile,
                          const Map& map) {
    const Json value = member.value("value", Json(""));
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    return resolveValue({member.value("type", ""), member.value("propertyType", ""), text}, project,
                        projectFile, map.file);
}

/// Tiled 1.8 keeps classes in a file of their own.
void readObjectTypes(const fs::path& file, Project& project, const Map& map, Limits& limits) {
    pugi::xml_document document;
    for (const Node type : loadXml(document, file, "objecttypes", limits).children("objecttype")) {
        for (const Node property : type.children("property")) {
            project.objectClasses[lowerCase(type.attribute("name").value())]
                                 [lowerCase(property.attribute("name").value())] =
                resolveValue({property.attribute("type").value(), property.attribute("propertytype").value(),
                              property.attribute("default").value()},
                             project, file, map.file);
        }
    }
}

Project readTypes(const Json& document, const fs::path& file, const Map& map, Limits& limits) {
    Project project;
    const Json types = document.value("propertyTypes", Json::array());
    for (const Json& type : types) {
        if (type.contains("values"))
            type.at("values").get_to(project.enums[lowerCase(type.value("name", ""))]);
    }
    for (const Json& type : types) {
        Properties defaults;
        for (const Json& member : type.value("members", Json::array()))
            defaults[lowerCase(member.value("name", ""))] = formatDefault(member, project, file, map);
        for (const Json& usage : type.value("useAs", Json::array())) {
            if (usage == "map") project.mapClasses[lowerCase(type.value("name", ""))] = defaults;
            if (usage == "object" || usage == "tile")
                project.objectClasses[lowerCase(type.value("name", ""))] = defaults;
        }
    }
    const std::string objectTypesFile = document.value("objectTypesFile", "");
    if (std::error_code error;
        !objectTypesFile.empty() && fs::exists(fileNamedBy(file, objectTypesFile), error))
        readObjectTypes(fileNamedBy(file, objectTypesFile), project, map, limits);
    return project;
}

}  // namespace

std::string resolveValue(const StoredValue& value, const Project& project, const fs::path& sourceFile,
                         const fs::path& mapFile) {
    const auto& [type, customType, text] = value;
    if (type == "class" || type == "list") return fmt::format("({})", type);  // No reader accepts it.
    if (text.empty()) return text;
    if (type == "object") return text == "0" ? "" : kReferencePrefix + text;
    if (type == "file" && sourceFile != mapFile) {
        const auto normalise = [](const fs::path& path) { return fs::absolute(path).lexically_normal(); };
        const std::u8string path = normalise(fileNamedBy(sourceFile, text))
                                       .lexically_proximate(normalise(mapFile).parent_path())
                                       .generic_u8string();
        return {path.begin(), path.end()};
    }
    if (const auto names = project.enums.find(lowerCase(customType));
        type == "int" && names != project.enums.end()) {
        const float index = parseNumber(text).value_or(-1);
        if (index >= 0 && index < static_cast<float>(names->second.size()))
            return names->second[static_cast<std::size_t>(index)];
    }
    return text;
}

Project readProject(Map& map, Limits& limits) {
    const fs::path mapFile = fs::absolute(map.file).lexically_normal();
    std::optional<Project> project;
    for (fs::path directory = mapFile; !project && directory.has_relative_path();) {
        directory = directory.parent_path();
        for (const fs::path& file : listProjects(directory)) {
            const std::string subject = "project " + inQuotes(toUtf8(file.filename()));
            try {
                const Json document = parseProject(file, limits);
                if (directory != mapFile.parent_path() && !includesFile(document, file, mapFile)) continue;
                if (project) {
                    map.warnings.add(subject,
                                     "it is ignored, because only the first project in a directory is read");
                } else {
                    project = readTypes(document, file, map, limits);
                }
            } catch (const std::exception& error) {
                map.warnings.add(
                    subject, fmt::format("its class defaults are ignored, because it cannot be read: {:.200}",
                                         error.what()));
            }
        }
    }
    return project.value_or(Project{});
}

}  // namespace bullwark::map
