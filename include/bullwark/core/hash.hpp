#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

/// FNV-1a over values rather than memory, so that padding and byte order play no part.
class Hasher {
public:
    template <class... Values>
    constexpr void add(Values... values) {
        (addOne(values), ...);
    }

    constexpr std::uint64_t value() const { return hash_; }

private:
    constexpr void addOne(std::uint64_t bits) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            hash_ = (hash_ ^ ((bits >> shift) & 0xffU)) * 0x100000001b3U;
        }
    }
    /// Any other whole number, a bool or an enum.
    template <class Whole>
    constexpr void addOne(Whole number) {
        addOne(static_cast<std::uint64_t>(number));
    }
    constexpr void addOne(float number) { addOne(std::uint64_t{std::bit_cast<std::uint32_t>(number)}); }
    constexpr void addOne(Vec2 point) { add(point.x, point.y); }
    constexpr void addOne(const Rect& rect) { add(rect.left, rect.top, rect.right, rect.bottom); }
    constexpr void addOne(std::string_view text) {
        add(text.size());
        for (const char byte : text) add(static_cast<unsigned char>(byte));
    }

    std::uint64_t hash_ = 0xcbf29ce484222325U;
};

}  // namespace bullwark
