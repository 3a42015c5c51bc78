#include "bullwark/map/read_context.hpp"

#include <utility>

#include "bullwark/map/image_header.hpp"
#include "bullwark/map/text.hpp"

namespace bullwark::map {

void ReadContext::readProperties(Node node, const std::filesystem::path& file, Properties& properties) {
    Properties own;
    for (const Node property : node.child("properties").children("property")) {
        const std::string name = lowerCase(property.attribute("name").value());
        // Text of several lines is the element's content.
        const std::string value =
            resolveValue({property.attribute("type").value(), property.attribute("propertytype").value(),
                          property.attribute("value").as_string(property.child_value())},
                         project, file, map.file);
        limits.details.spend(sizeof(Properties::value_type) + name.size() + value.size());
        if (!own.insert_or_assign(name, value).second)
            map.warnings.add(
                "", fmt::format("the property {} is set twice in different letter case, and the last is used",
                                inQuotes(name)));
    }
    own.merge(properties);
    properties = std::move(own);
}

void ReadContext::warnOfProperties(Node node, std::string_view subject) {
    for (const Node property : node.child("properties").children("property")) {
        map.warnings.add(subject,
                         fmt::format("the property {} is ignored: only maps and objects have properties",
                                     inQuotes(property.attribute("name").value())));
    }
}

Picture ReadContext::readPicture(Node image, const std::filesystem::path& file) {
    const std::string_view source = image.attribute("source").value();
    limits.details.spend(source.size());
    const auto [entry, isNew] = imageSizes.try_emplace(fileNamedBy(file, source));
    auto& [imageFile, realSize] = *entry;
    if (isNew)
        realSize =
            readImageHeader(imageFile).transform([](const ImageHeader& header) { return header.size; });

    const Vec2 size = realSize.value_or(Vec2{numberIn(image, "width", 1), numberIn(image, "height", 1)});
    return {.image = imageFile,
            .source = {0, 0, size.x, size.y},
            .clear = parseColour(image.attribute("trans").value()),
            .imageSize = realSize};
}

}  // namespace bullwark::map
