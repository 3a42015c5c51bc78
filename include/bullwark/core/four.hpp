#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <simde/x86/sse2.h>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

/// Four floats side by side. SIMDe makes this SSE2 or NEON, and either rounds a lane as it would a plain
/// float, so a step gives the same bits on every processor.
struct Four {
    simde__m128 lanes;

    static Four all(float value) { return {simde_mm_set1_ps(value)}; }
    static Four of(float a, float b, float c, float d) { return {simde_mm_setr_ps(a, b, c, d)}; }
    static Four from(const float* first) { return {simde_mm_loadu_ps(first)}; }

    /// From the lowest byte to the highest.
    static Four ofBytes(std::uint32_t bytes) {
        const simde__m128i zero = simde_mm_setzero_si128();
        const simde__m128i packed = simde_mm_cvtsi32_si128(static_cast<std::int32_t>(bytes));
        return {simde_mm_cvtepi32_ps(simde_mm_unpacklo_epi16(simde_mm_unpacklo_epi8(packed, zero), zero))};
    }

    /// Each lane rounded, and held to 0 to 255.
    std::uint32_t bytes() const {
        const simde__m128i whole = simde_mm_cvtps_epi32(lanes);
        const simde__m128i shorts = simde_mm_packs_epi32(whole, whole);
        return static_cast<std::uint32_t>(simde_mm_cvtsi128_si32(simde_mm_packus_epi16(shorts, shorts)));
    }

    /// The last lane, in all four.
    Four last() const { return {simde_mm_shuffle_ps(lanes, lanes, SIMDE_MM_SHUFFLE(3, 3, 3, 3))}; }

    std::array<float, 4> split() const {
        std::array<float, 4> values{};
        simde_mm_storeu_ps(values.data(), lanes);
        return values;
    }
};

inline Four operator+(Four a, Four b) {
    return {simde_mm_add_ps(a.lanes, b.lanes)};
}
inline Four operator-(Four a, Four b) {
    return {simde_mm_sub_ps(a.lanes, b.lanes)};
}
inline Four operator*(Four a, Four b) {
    return {simde_mm_mul_ps(a.lanes, b.lanes)};
}
inline Four operator/(Four a, Four b) {
    return {simde_mm_div_ps(a.lanes, b.lanes)};
}
inline Four lesser(Four a, Four b) {
    return {simde_mm_min_ps(a.lanes, b.lanes)};
}
inline Four greater(Four a, Four b) {
    return {simde_mm_max_ps(a.lanes, b.lanes)};
}
inline Four root(Four a) {
    return {simde_mm_sqrt_ps(a.lanes)};
}

/// A bit for each lane in which `a` is less than `b`.
inline unsigned whereLess(Four a, Four b) {
    return static_cast<unsigned>(simde_mm_movemask_ps(simde_mm_cmplt_ps(a.lanes, b.lanes)));
}

/// `then` in each lane in which `a` is less than `b`, and `otherwise` in the rest.
inline Four ifLess(Four a, Four b, Four then, Four otherwise) {
    const simde__m128 less = simde_mm_cmplt_ps(a.lanes, b.lanes);
    return {simde_mm_or_ps(simde_mm_and_ps(less, then.lanes), simde_mm_andnot_ps(less, otherwise.lanes))};
}

struct FourVectors {
    Four x;
    Four y;

    static FourVectors all(Vec2 v) { return {Four::all(v.x), Four::all(v.y)}; }
};

inline FourVectors operator+(FourVectors a, FourVectors b) {
    return {a.x + b.x, a.y + b.y};
}
inline FourVectors operator-(FourVectors a, FourVectors b) {
    return {a.x - b.x, a.y - b.y};
}
inline FourVectors operator*(FourVectors v, Four factor) {
    return {v.x * factor, v.y * factor};
}
inline Four dot(FourVectors a, FourVectors b) {
    return a.x * b.x + a.y * b.y;
}

/// Puts a struct of two floats into the lower two lanes.
template <class Two>
simde__m128 lanesOf(const Two& two) {
    return simde_mm_castpd_ps(simde_mm_set_sd(std::bit_cast<double>(two)));
}

/// Four items of an array whose items are two floats each.
template <class Two>
inline FourVectors pick(const Two* all, const std::array<std::uint32_t, 4>& indices) {
    const simde__m128 low = simde_mm_movelh_ps(lanesOf(all[indices[0]]), lanesOf(all[indices[1]]));
    const simde__m128 high = simde_mm_movelh_ps(lanesOf(all[indices[2]]), lanesOf(all[indices[3]]));
    return {{simde_mm_shuffle_ps(low, high, SIMDE_MM_SHUFFLE(2, 0, 2, 0))},
            {simde_mm_shuffle_ps(low, high, SIMDE_MM_SHUFFLE(3, 1, 3, 1))}};
}

/// One after another, so an index that comes twice gets both moves.
inline void addAt(Vec2* all, const std::array<std::uint32_t, 4>& indices, FourVectors moves) {
    const auto add = [&](std::uint32_t index, simde__m128 move) {
        all[index] = std::bit_cast<Vec2>(
            simde_mm_cvtsd_f64(simde_mm_castps_pd(simde_mm_add_ps(lanesOf(all[index]), move))));
    };
    const simde__m128 low = simde_mm_unpacklo_ps(moves.x.lanes, moves.y.lanes);
    const simde__m128 high = simde_mm_unpackhi_ps(moves.x.lanes, moves.y.lanes);
    add(indices[0], low);
    add(indices[1], simde_mm_movehl_ps(low, low));
    add(indices[2], high);
    add(indices[3], simde_mm_movehl_ps(high, high));
}

}  // namespace bullwark
