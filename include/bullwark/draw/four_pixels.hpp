#pragma once

#include <cstdint>

#include <simde/x86/sse2.h>

namespace bullwark {

/// Four pixels side by side, each 0xAARRGGBB.
struct FourPixels {
    simde__m128i lanes;

    static FourPixels all(std::uint32_t pixel) { return of(pixel, pixel, pixel, pixel); }
    static FourPixels of(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
        return {simde_mm_setr_epi32(static_cast<std::int32_t>(a), static_cast<std::int32_t>(b),
                                    static_cast<std::int32_t>(c), static_cast<std::int32_t>(d))};
    }
    static FourPixels from(const std::uint32_t* first) { return {simde_mm_loadu_si128(first)}; }

    void storeAt(std::uint32_t* first) const { simde_mm_storeu_si128(first, lanes); }

    bool isClear() const {
        return simde_mm_movemask_epi8(simde_mm_cmpeq_epi32(simde_mm_srli_epi32(lanes, 24), all(0).lanes)) ==
               0xffff;
    }
    FourPixels withAlpha(std::uint32_t alpha) const {
        return {simde_mm_or_si128(simde_mm_and_si128(lanes, all(0xffffff).lanes), all(alpha << 24U).lanes)};
    }
};

/// A share from 0 to 255 for each of four pixels. Each stands in both halves of its lane.
struct FourShares {
    simde__m128i lanes;

    static FourShares all(std::uint8_t share) { return {simde_mm_set1_epi16(share)}; }
    static FourShares of(std::uint8_t a, std::uint8_t b, std::uint8_t c, std::uint8_t d) {
        return {simde_mm_setr_epi16(a, a, b, b, c, c, d, d)};
    }
    static FourShares alphasOf(FourPixels pixels) {
        const simde__m128i low = simde_mm_srli_epi32(pixels.lanes, 24);
        return {simde_mm_or_si128(low, simde_mm_slli_epi32(low, 16))};
    }

    FourShares rest() const { return {simde_mm_xor_si128(lanes, all(255).lanes)}; }
};

/// Every channel, alpha too, rounded to the nearest.
inline FourPixels operator*(FourPixels pixels, FourShares shares) {
    const auto shareOf = [&](simde__m128i channels) {
        const simde__m128i product = simde_mm_mullo_epi16(channels, shares.lanes);
        // Exactly a division by 255.
        return simde_mm_mulhi_epu16(simde_mm_add_epi16(product, simde_mm_set1_epi16(128)),
                                    simde_mm_set1_epi16(257));
    };
    const simde__m128i redAndBlue = shareOf(simde_mm_and_si128(pixels.lanes, simde_mm_set1_epi16(255)));
    const simde__m128i alphaAndGreen = shareOf(simde_mm_srli_epi16(pixels.lanes, 8));
    return {simde_mm_or_si128(redAndBlue, simde_mm_slli_epi16(alphaAndGreen, 8))};
}

/// No channel passes 255.
inline FourPixels operator+(FourPixels a, FourPixels b) {
    return {simde_mm_adds_epu8(a.lanes, b.lanes)};
}

/// `top` is premultiplied.
inline FourPixels over(FourPixels top, FourPixels under) {
    return top + under * FourShares::alphasOf(top).rest();
}

}  // namespace bullwark
