#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/core/format.hpp"
#include "bullwark/draw/depth_sort.hpp"
#include "bullwark/draw/draw_list.hpp"
#include "bullwark/draw/mural_cache.hpp"
#include "bullwark/draw/viewport.hpp"

namespace bullwark {

/// What views and screens draw on. It gathers one frame's draw list.
class Canvas {
public:
    /// Gives the width of a line in world units.
    using MeasureText = std::function<float(std::string_view, const TextStyle&)>;

    Canvas(const Atlas& atlas, MeasureText measure) : atlas_(atlas), measure_(std::move(measure)) {}

    void clear();

    /// Moves and fades all that is added from now on: for cameras, shakes and transitions.
    void setLayer(Vec2 offset = {}, float opacity = 1) { setView({.offset = offset}, opacity); }
    /// Also scales it, for a field that is seen from further off.
    void setView(FieldView view, float opacity = 1);

    void add(Sprite sprite);
    void add(Text text);
    void add(Fill fill);
    void add(Line line);
    void add(Ring ring);
    /// Returns its pixels, for the caller to fill.
    Shade::Pixels& addShade();
    void add(const Frame& frame, Vec2 at) { add(Sprite{&frame, at}); }

    /// Holds a picture back for `drawGround`, which adds all of them as one `Mural`. They should stay the
    /// same from frame
    /// to frame.
    void lay(const Frame& frame, Vec2 at) { ground_.lay(frame, at); }
    void drawGround() { ground_.getLaidMural().draw(*this); }
    /// See `MuralCache::getDecalMural`.
    void drawGround(const std::shared_ptr<const Mural>& base, std::uint64_t decalsKey,
                    const MuralCache::MakeDecals& makeDecals) {
        ground_.getDecalMural(base, decalsKey, makeDecals).draw(*this);
    }

    /// Holds a sprite back until `drawStanding`, which adds all of them from far to near.
    void stand(const Standing& standing);
    void drawStanding();

    /// The frame at another size, until the next `clear`. Unlike a sprite's own scale this is resampled once,
    /// so it is sharp and quick, but it is only for sizes that last.
    const Frame& resized(const Frame& frame, Vec2 scale) { return keep(bullwark::resized(frame, scale)); }
    /// Likewise, for tints that last.
    const Frame& tinted(const Frame& frame, Colour tint) { return keep(bullwark::tinted(frame, tint)); }

    /// Formats text that lives until the next `clear`.
    template <class... Parts>
    std::string_view format(fmt::format_string<Parts...> pattern, Parts&&... parts) {
        fmt::memory_buffer buffer;
        return keep(formatInto(buffer, pattern, fmt::make_format_args(parts...)));
    }

    bool shows(const Sprite& sprite) const;
    float widthOf(std::string_view words, const TextStyle& style) const { return measure_(words, style); }
    const Atlas& atlas() const { return atlas_; }
    const DrawList& list() const { return list_; }

private:
    std::string_view keep(std::string_view words);
    const Frame& keep(const Frame& frame);
    Colour faded(Colour colour) const;

    const Atlas& atlas_;
    MeasureText measure_;
    DrawList list_;
    std::vector<Standing> standing_;
    DepthSorter sorter_;
    MuralCache ground_;
    Shade::Pixels shade_{};
    // Reused from frame to frame. A deque never moves what it holds.
    std::deque<std::string> words_;
    std::size_t wordCount_ = 0;
    std::deque<Frame> frames_;
    std::size_t frameCount_ = 0;
    FieldView view_;
    float opacity_ = 1;
};

}  // namespace bullwark
