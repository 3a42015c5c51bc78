#pragma once

#include <cstddef>
#include <span>

#include <simde/x86/sse.h>

namespace bullwark {

/// By so many items, in a walk whose order the processor cannot guess.
inline constexpr std::size_t kFetchAhead = 64;

/// Has the item brought into the cache.
template <class Item>
void fetchAhead(const Item& item) {
    // The brackets pass over SIMDe's macro, which in 0.7.4 turns this hint into one for the outermost cache.
    // NOLINTNEXTLINE(readability-redundant-parentheses)
    (simde_mm_prefetch)(reinterpret_cast<const char*>(&item), SIMDE_MM_HINT_T0);
}

/// Memory streams many times faster than it answers single requests, so this pays before a random walk.
template <class Item>
void fetchAllAhead(std::span<Item> items) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t i = 0; i < items.size(); i += kCacheLine / sizeof(Item)) fetchAhead(items[i]);
}

}  // namespace bullwark
