#include "bullwark/map/xml.hpp"

#include <fstream>

#include <fmt/format.h>

#include "bullwark/map/text.hpp"

namespace bullwark::map {

namespace {

bool looksLikeJson(const std::filesystem::path& file) {
    std::string start(16, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const auto first = start.find_first_not_of("\xef\xbb\xbf \t\r\n");
    return first != std::string::npos && start[first] == '{';
}

}  // namespace

Node loadXml(pugi::xml_document& document, const std::filesystem::path& file, std::string_view root,
             Limits& limits) {
    std::error_code error;
    const auto size = std::filesystem::file_size(file, error);
    if (error) throw ReadError(fmt::format("cannot open it: {}", error.message()));
    limits.bytes.spend(size);

    if (const pugi::xml_parse_result result = document.load_file(file.c_str()); !result) {
        if (looksLikeJson(file))
            throw ReadError("it is JSON; in Tiled, save maps as TMX and tilesets as TSX");
        throw ReadError(
            fmt::format("it is not sound XML: {} at byte {}", result.description(), result.offset));
    }
    const Node element = document.document_element();
    if (element.name() != root) {
        throw ReadError(fmt::format("it holds a {} where a {} should be", inQuotes(element.name()), root));
    }
    return element;
}

float numberIn(Node node, const char* attribute, float usual) {
    const pugi::xml_attribute found = node.attribute(attribute);
    if (found.empty()) return usual;
    if (const auto number = parseNumber(found.value())) return *number;
    throw ReadError(fmt::format("the {} of a <{}> is {}, and must be a number within {} of zero", attribute,
                                node.name(), inQuotes(found.value()), Limits::kMagnitude));
}

int wholeIn(Node node, const char* attribute, int usual) {
    return static_cast<int>(numberIn(node, attribute, static_cast<float>(usual)));
}

std::string typeOf(Node node) {
    const std::string_view type = node.attribute("type").value();
    return lowerCase(type.empty() ? node.attribute("class").value() : type);
}

}  // namespace bullwark::map
