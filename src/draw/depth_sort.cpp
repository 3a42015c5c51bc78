#include "bullwark/draw/depth_sort.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "bullwark/draw/easing.hpp"

namespace bullwark {

namespace {

constexpr float kShowThroughOpacity = 0.65F;
// The copy fades in over this much more cover, so that it never pops.
constexpr float kFadeCover = 0.2F;
// Only the nearest behind a sprite can be hidden by it, and a bound keeps a crowd's time linear.
constexpr std::size_t kMostRevealed = 48;

/// In quarters of a unit, which covers the largest field.
std::uint16_t quantised(float depth) {
    return static_cast<std::uint16_t>(std::clamp((depth + 2048) * 4, 0.0F, 65535.0F));
}

}  // namespace

std::span<const Sprite> DepthSorter::sort(std::span<const Standing> standing) {
    order_.clear();
    for (const Standing& each : standing)
        order_.push_back({quantised(each.depth), static_cast<std::uint32_t>(order_.size())});
    sortByByte(0);
    sortByByte(8);

    sorted_.clear();
    toBeSeen_.clear();
    for (const Entry entry : order_) {
        const Standing& front = standing[entry.index];
        sorted_.push_back(front.sprite);
        if (front.revealsAbove < 1) revealBehind(front);
        if (front.mustBeSeen) toBeSeen_.push_back(&front);
    }
    return sorted_;
}

void DepthSorter::sortByByte(unsigned shift) {
    const auto byteOf = [&](Entry entry) { return (unsigned{entry.depth} >> shift) & 0xffU; };
    std::array<std::size_t, 256> next{};
    for (const Entry entry : order_) ++next[byteOf(entry)];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0UZ);
    spare_.resize(order_.size());
    for (const Entry entry : order_) spare_[next[byteOf(entry)]++] = entry;
    order_.swap(spare_);
}

void DepthSorter::revealBehind(const Standing& front) {
    const Rect frontBox = front.sprite.box();
    for (const Standing* other : std::span{toBeSeen_}.last(std::min(toBeSeen_.size(), kMostRevealed))) {
        const Rect box = other->sprite.box();
        const float cover = box.intersection(frontBox).area() / std::max(box.area(), 1.0F);
        if (cover <= front.revealsAbove) continue;
        Sprite& copy = sorted_.emplace_back(other->sprite);
        copy.opacity *= kShowThroughOpacity * ramp(cover - front.revealsAbove, 0, kFadeCover);
    }
}

}  // namespace bullwark
