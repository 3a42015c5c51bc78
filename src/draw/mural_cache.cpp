#include "bullwark/draw/mural_cache.hpp"

#include <algorithm>

#include "bullwark/draw/viewport.hpp"

namespace bullwark {

const Mural& MuralCache::getLaidMural() {
    const auto isSame = [](const Sprite& a, const Sprite& b) { return a.frame == b.frame && a.at == b.at; };
    if (laidMural_ && std::ranges::equal(laid_, laidMural_->pictures(), isSame)) return *laidMural_;
    return laidMural_.emplace(Vec2{kScreen.width(), kScreen.height()}, laid_, Lighting{});
}

const Mural& MuralCache::getDecalMural(const std::shared_ptr<const Mural>& base, std::uint64_t decalsKey,
                                       const MakeDecals& makeDecals) {
    if (decalMural_ && base == base_ && decalsKey == decalsKey_) return *decalMural_;
    base_ = base;
    decalsKey_ = decalsKey;
    return decalMural_.emplace(base->size(), std::vector(base->pictures().begin(), base->pictures().end()),
                               base->lighting(), makeDecals());
}

}  // namespace bullwark
