#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "support/files.hpp"

namespace bullwark {

/// The text of a map of 64-pixel tiles.
inline std::string tmx(std::string_view body, int columns = 16, int rows = 9,
                       std::string_view attributes = "") {
    return fmt::format(
        R"(<?xml version="1.0"?><map version="1.8" orientation="orthogonal" width="{}" height="{}" )"
        R"(tilewidth="64" tileheight="64" {}>{}</map>)",
        columns, rows, attributes, body);
}

/// A layer with a tile wherever `plan`, which is the rows run together, has `mark`.
inline std::string tileLayer(std::string_view name, std::string_view plan, char mark) {
    std::string cells;
    for (const char cell : plan) cells += cell == mark ? "7," : "0,";
    cells.pop_back();
    return fmt::format(R"(<layer name="{}"><data encoding="csv">{}</data></layer>)", name, cells);
}

inline std::string object(std::string_view type, float x, float y, std::string_view attributes = "",
                          std::string_view inside = "") {
    return fmt::format(R"(<objectgroup><object type="{}" x="{}" y="{}" {}>{}</object></objectgroup>)", type,
                       x, y, attributes, inside);
}

inline std::string properties(std::initializer_list<std::pair<std::string_view, std::string_view>> all) {
    std::string text;
    for (const auto& [name, value] : all)
        text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    return fmt::format("<properties>{}</properties>", text);
}

/// A room of Burrow with a floor in its last row.
inline std::string bareRoom(std::string_view objects) {
    return tmx(tileLayer("collisions", fmt::format("{0:.<128}{0:#<16}", ""), '#') + std::string(objects));
}

/// A field of 1280 x 768 with a start at 600, 500, a haven at 1100, 400, and `body`.
inline std::string makeField(std::string_view body, std::string_view attributes = "") {
    return tmx(object("start", 600, 500) + object("haven", 1100, 400) + std::string(body), 20, 12,
               attributes);
}

/// A nest at 200, 500.
inline std::string makeNest(std::string_view shell = "plain") {
    return object("nest", 200, 500, "", properties({{"egg", shell}}));
}

/// The start of a PNG file, as far as its size.
inline std::string makePngHeader(int width, int height) {
    const auto encode = [](int length) {
        return std::string{0, 0, static_cast<char>(length / 256), static_cast<char>(length % 256)};
    };
    return std::string("\x89PNG\r\n\x1a\n") + encode(13) + "IHDR" + encode(width) + encode(height);
}

struct MapFolder : TempFolder {
    std::filesystem::path save(std::string_view text, std::string_view name = "map.tmx") const {
        std::filesystem::create_directories((path() / name).parent_path());
        writeFile(path() / name, text);
        return path() / name;
    }
};

}  // namespace bullwark
