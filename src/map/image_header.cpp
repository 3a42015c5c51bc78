#include "bullwark/map/image_header.hpp"

#include <cstdint>
#include <fstream>

namespace bullwark::map {

namespace {

std::uint32_t readBigEndian(std::istream& stream, int byteCount) {
    std::uint32_t value = 0;
    for (int i = 0; i < byteCount; ++i)
        value = value << 8U | (static_cast<std::uint32_t>(stream.get()) & 0xffU);
    return value;
}

ImageHeader readPngHeader(std::istream& stream) {
    constexpr int kWidthOffset = 16;
    stream.seekg(kWidthOffset);
    const auto width = static_cast<float>(readBigEndian(stream, 4));
    return {{width, static_cast<float>(readBigEndian(stream, 4))}};
}

/// Skips segments up to the start-of-frame marker.
ImageHeader readJpegHeader(std::istream& stream) {
    while (stream.ignore(1 << 16, 0xff)) {
        const int marker = stream.peek();
        if (marker == 0xff) continue;  // Padding.
        stream.get();
        const std::uint32_t segmentLength = readBigEndian(stream, 2);
        if (marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            stream.get();  // The sample precision.
            const auto height = static_cast<float>(readBigEndian(stream, 2));
            const auto width = static_cast<float>(readBigEndian(stream, 2));
            return {{width, height}, stream.get() == 4};
        }
        stream.seekg(std::streamoff{segmentLength} - 2, std::ios::cur);
    }
    return {};
}

}  // namespace

std::optional<ImageHeader> readImageHeader(const std::filesystem::path& file) {
    constexpr std::uint32_t kPngSignature = 0x8950;
    constexpr std::uint32_t kJpegSignature = 0xffd8;
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) return std::nullopt;
    std::ifstream stream(file, std::ios::binary);
    const std::uint32_t signature = readBigEndian(stream, 2);
    if (signature != kPngSignature && signature != kJpegSignature) return std::nullopt;
    const ImageHeader header = signature == kPngSignature ? readPngHeader(stream) : readJpegHeader(stream);
    return stream ? std::optional{header} : std::nullopt;
}

}  // namespace bullwark::map
