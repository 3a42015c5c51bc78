#include "bullwark/map/cells.hpp"

#define ZLIB_CONST
#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "bullwark/map/text.hpp"

namespace bullwark::map {

namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::string_view kSpace = " \t\r\n";

Bytes decodeBase64(std::string_view text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    unsigned bits = 0;
    unsigned bitCount = 0;
    for (const char letter : text) {
        const auto digit = kDigits.find(letter);
        if (digit == std::string_view::npos) {
            if (letter == '=' || kSpace.contains(letter)) continue;
            throw ReadError("its base64 data is damaged");
        }
        bits = bits << 6U | static_cast<unsigned>(digit);
        bitCount += 6;
        if (bitCount < 8) continue;
        bitCount -= 8;
        bytes.push_back(static_cast<unsigned char>(bits >> bitCount));
    }
    return bytes;
}

bool inflateInto(Bytes& plain, const Bytes& packed) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = plain.data();
    stream.avail_out = static_cast<uInt>(plain.size());
    const bool ended =
        inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended && stream.avail_out == 0;
}

/// It is given room for the layer and no more, so data that would swell beyond that just fails.
Bytes unpack(Bytes packed, std::string_view compression, std::size_t size) {
    if (compression.empty()) return packed;
    const bool isZstd = compression == "zstd";
    if (!isZstd && compression != "gzip" && compression != "zlib") {
        throw ReadError(
            fmt::format("its compression is {}, and must be gzip, zlib or zstd", inQuotes(compression)));
    }
    Bytes plain(size);
    const bool whole = isZstd ? ZSTD_decompress(plain.data(), size, packed.data(), packed.size()) == size
                              : inflateInto(plain, packed);
    if (!whole)
        throw ReadError(fmt::format("its {} data is damaged, or not of the layer's size", compression));
    return plain;
}

std::vector<Gid> fromLittleEndian(const Bytes& bytes) {
    if (bytes.size() % sizeof(Gid) != 0) throw ReadError("its base64 data ends in the middle of a cell");
    std::vector<Gid> cells(bytes.size() / sizeof(Gid));
    for (std::size_t i = 0; i < bytes.size(); ++i)
        cells[i / sizeof(Gid)] |= Gid{bytes[i]} << (i % sizeof(Gid) * 8);
    return cells;
}

std::vector<Gid> fromCsv(std::string_view text) {
    std::vector<Gid> cells;
    while (text.find_first_not_of(kSpace) != std::string_view::npos) {
        const auto comma = std::min(text.find(','), text.size());
        cells.push_back(parseGid(text.substr(0, comma)));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return cells;
}

}  // namespace

Gid parseGid(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    text = text.substr(0, text.find_last_not_of(kSpace) + 1);
    Gid gid = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
    if (error != std::errc{} || end != text.data() + text.size()) {
        throw ReadError(fmt::format("{} is not a tile's number", inQuotes(text)));
    }
    return gid;
}

std::vector<Gid> readCells(Node data, Node holder, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding").value();
    std::vector<Gid> cells;
    if (encoding == "csv") {
        cells = fromCsv(holder.child_value());
    } else if (encoding == "base64") {
        cells = fromLittleEndian(unpack(decodeBase64(holder.child_value()),
                                        data.attribute("compression").value(), count * sizeof(Gid)));
    } else if (encoding.empty()) {
        for (const Node tile : holder.children("tile"))
            cells.push_back(parseGid(tile.attribute("gid").as_string("0")));
    } else {
        throw ReadError(
            fmt::format("its encoding is {}, and must be CSV, base64 or XML", inQuotes(encoding)));
    }
    if (cells.size() != count)
        throw ReadError(fmt::format("it has {} cells, and should have {}", cells.size(), count));
    return cells;
}

}  // namespace bullwark::map
