#include "bullwark/draw/atlas.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "bullwark/core/files.hpp"
#include "bullwark/core/hash.hpp"

namespace bullwark {
namespace {

const Frame& afterCycles(const Clip& clip, float cycles) {
    return clip.atShare(cycles - std::floor(cycles));
}

}  // namespace

Sheet sheetAt(const std::filesystem::path& image, std::optional<Colour> clear) {
    std::error_code missing;
    Hasher hasher;
    hasher.add(std::filesystem::hash_value(image),
               std::filesystem::last_write_time(image, missing).time_since_epoch().count(),
               clear ? pixelOf(*clear) : 0);
    return {image, hasher.value(), std::filesystem::file_size(image, missing), clear};
}

Frame keyed(Frame frame) {
    Hasher hasher;
    hasher.add(frame.sheet->key, frame.source.x, frame.source.y, frame.source.width, frame.source.height,
               frame.box.left, frame.box.top, frame.box.right, frame.box.bottom, frame.additive,
               frame.flips.across, frame.flips.down, frame.flips.diagonal, pixelOf(frame.tint));
    frame.key = hasher.value();
    return frame;
}

Frame resized(Frame frame, Vec2 scale) {
    frame.box = frame.box.scaled(scale);
    return keyed(frame);
}

Frame tinted(Frame frame, Colour tint) {
    frame.tint = frame.tint * tint;
    return keyed(frame);
}

const Frame& Clip::nth(int index) const {
    return frames[static_cast<std::size_t>(index) % frames.size()];
}

const Frame& Clip::atShare(float share) const {
    const auto index =
        static_cast<std::size_t>(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(frames.size()));
    return frames[std::min(index, frames.size() - 1)];
}

const Frame& Clip::loopedAt(float elapsedSeconds) const {
    return afterCycles(*this, seconds > 0 ? elapsedSeconds / seconds : 0);
}

const Frame& Clip::onceAt(float elapsedSeconds) const {
    return atShare(seconds > 0 ? elapsedSeconds / seconds : 0);
}

const Frame& Clip::afterWalking(float walked) const {
    return afterCycles(*this, stride > 0 ? walked / stride : 0);
}

Atlas::Atlas(const std::filesystem::path& folder) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() != ".json") continue;
        try {
            readSheet(entry.path());
        } catch (const nlohmann::json::exception& error) {
            throw std::runtime_error(fmt::format("cannot read {}: {}", toUtf8(entry.path()), error.what()));
        }
    }
}

void Atlas::readSheet(const std::filesystem::path& file) {
    const auto sheet = nlohmann::json::parse(std::ifstream(file));
    const float density = sheet.at("density");
    sheets_.push_back(sheetAt(file.parent_path() / fromUtf8(sheet.at("image").get<std::string>())));
    for (const auto& [name, fields] : sheet.at("clips").items()) {
        Clip clip{.seconds = fields.value("seconds", 0.0F), .stride = fields.value("stride", 0.0F)};
        for (const auto& numbers : fields.at("frames")) {
            const PixelRect source{numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)};
            const Vec2 anchor = Vec2{numbers.at(4), numbers.at(5)} / density;
            const Vec2 size = Vec2{numbers.at(2), numbers.at(3)} / density;
            clip.frames.push_back(keyed({.sheet = &sheets_.back(),
                                         .source = source,
                                         .box = {-anchor.x, -anchor.y, size.x - anchor.x, size.y - anchor.y},
                                         .additive = fields.value("additive", false)}));
        }
        if (!clip.frames.empty()) clips_.emplace(name, std::move(clip));
    }
}

const Clip* Atlas::find(std::string_view name) const {
    const auto found = clips_.find(name);
    return found == clips_.end() ? nullptr : &found->second;
}

std::vector<const Sheet*> Atlas::sheetsNamed(std::span<const std::string_view> starts) const {
    std::vector<const Sheet*> named;
    for (const Sheet& sheet : sheets_) {
        const std::string name = toUtf8(sheet.image.filename());
        if (std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); }))
            named.push_back(&sheet);
    }
    return named;
}

const Clip& Atlas::require(std::string_view name) const {
    if (const Clip* found = find(name)) return *found;
    throw std::runtime_error(fmt::format("the picture '{}' is missing from the assets", name));
}

}  // namespace bullwark
