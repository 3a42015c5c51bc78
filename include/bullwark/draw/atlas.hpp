#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "bullwark/core/colour.hpp"
#include "bullwark/core/format.hpp"
#include "bullwark/core/geometry.hpp"
#include "bullwark/draw/pixel_rect.hpp"
#include "bullwark/map/map.hpp"

namespace bullwark {

class Mural;

/// What frames are cut from: an image file, or else a mural.
struct Sheet {
    std::filesystem::path image{};
    std::uint64_t key = 0;  ///< Changes when the file does, so that an author's new picture is read again.
    std::uintmax_t fileBytes = 0;
    std::optional<Colour> clear{};  ///< A colour that stands for transparent.
    const Mural* mural = nullptr;
    bool isEditable = false;  ///< A map's image, which its author may overwrite or delete during play.
};

Sheet sheetAt(const std::filesystem::path& image, std::optional<Colour> clear = {});

/// One trimmed picture on a sheet.
struct Frame {
    std::uint64_t key = 0;  ///< Equal for frames that look the same. See `keyed`.
    const Sheet* sheet = nullptr;
    PixelRect source{};
    Rect box{};  ///< What it covers when its anchor is at the origin, in world units.
    bool additive = false;
    map::Flips flips{};
    Colour tint{};
    bool abuts = false;  ///< It is laid edge to edge with others, so it is stretched to whole pixels.
};

/// The frame with its key worked out from the rest.
Frame keyed(Frame frame);
/// `scale` is about the anchor.
Frame resized(Frame frame, Vec2 scale);
Frame tinted(Frame frame, Colour tint);

/// A still, a set of variants or an animation.
struct Clip {
    std::vector<Frame> frames{};
    float seconds = 0;  ///< The length of a cycle, if time drives it.
    float stride = 0;   ///< The ground that a cycle covers, if distance drives it.

    /// Counts round and round the frames.
    const Frame& nth(int index) const;
    /// From the first frame at 0 to the last at 1.
    const Frame& atShare(float share) const;
    const Frame& loopedAt(float elapsedSeconds) const;
    const Frame& onceAt(float elapsedSeconds) const;
    /// Driven by distance, so that feet do not slide.
    const Frame& afterWalking(float walked) const;
};

/// Where each picture lies on the baked sheets. It holds no pixels.
class Atlas {
public:
    /// Reads the frame data of every sheet in a folder.
    explicit Atlas(const std::filesystem::path& folder);
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    const Clip* find(std::string_view name) const;

    /// Throws if there is no such clip.
    template <class... Parts>
    const Clip& clip(fmt::format_string<Parts...> pattern, Parts&&... parts) const {
        fmt::memory_buffer name;  // On the stack: drawing a frame allocates nothing.
        return require(formatInto(name, pattern, fmt::make_format_args(parts...)));
    }

    /// The first frame of a clip.
    template <class... Parts>
    const Frame& still(fmt::format_string<Parts...> pattern, Parts&&... parts) const {
        return clip(pattern, std::forward<Parts>(parts)...).frames.front();
    }

    /// The sheets whose file names start in any of these ways.
    std::vector<const Sheet*> sheetsNamed(std::span<const std::string_view> starts) const;
    const std::deque<Sheet>& sheets() const { return sheets_; }

private:
    void readSheet(const std::filesystem::path& file);
    const Clip& require(std::string_view name) const;

    std::map<std::string, Clip, std::less<>> clips_;
    std::deque<Sheet> sheets_;
};

}  // namespace bullwark
