#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "bullwark/draw/mural.hpp"

namespace bullwark {

/// Keeps the mural of the ground that a view asks for in each frame, while that stays the same.
class MuralCache {
public:
    using MakeDecals = std::function<std::vector<Decal>()>;

    void clear() { laid_.clear(); }
    void lay(const Frame& frame, Vec2 position) { laid_.push_back({&frame, position}); }
    /// The pictures that were laid since `clear`. They cover the screen.
    const Mural& getLaidMural();

    /// `base` with decals on it, under its lighting. `makeDecals` is called only if `base` or `decalsKey` has
    /// changed.
    const Mural& getDecalMural(const std::shared_ptr<const Mural>& base, std::uint64_t decalsKey,
                               const MakeDecals& makeDecals);

private:
    std::vector<Sprite> laid_;
    std::optional<Mural> laidMural_;

    std::shared_ptr<const Mural> base_;
    std::uint64_t decalsKey_ = 0;
    std::optional<Mural> decalMural_;
};

}  // namespace bullwark
