#include "bullwark/platform/sprite_cache.hpp"

#include <cstdint>
#include <span>
#include <utility>

#include "bullwark/draw/mural.hpp"
#include "bullwark/draw/recolour.hpp"

namespace bullwark::platform {

namespace {

// Each holds all that any one mode uses, so that only a change of mode drops anything.
constexpr float kPictureBytesAtScaleOne = 44e6;
constexpr float kPieceBytesAtScaleOne = 14e6;
constexpr std::size_t kDecalTextureBytes = 16'000'000;

std::size_t bytesIn(const Bitmap& bitmap) {
    return std::span{bitmap.pixels}.size_bytes();
}

std::uint64_t keyOf(const Sprite& sprite) {
    return sprite.frame->key + static_cast<std::uint64_t>(sprite.dye);
}

}  // namespace

const Picture& SpriteCache::pictureOf(const Sprite& sprite, float scale, const DrawList& list) {
    return pictures_.get(keyOf(sprite), [&] {
        const Frame& frame = *sprite.frame;
        if (!sheets_.isKnown(*frame.sheet) && !std::exchange(fetchedThisFrame_, true)) fetchFor(list);
        Bitmap bitmap = bitmapOf(frame, scale);
        if (sprite.dye != 0) recolour(bitmap.pixels, sprite.dye);
        return std::pair{painter_.prepare(bitmap, frame.additive), bytesIn(bitmap)};
    });
}

void SpriteCache::fetchFor(const DrawList& list) {
    std::vector<const Sheet*> wanted;
    const Mural* lastMural = nullptr;
    for (const auto& command : list) {
        const auto* sprite = std::get_if<Sprite>(&command);
        if (sprite == nullptr || pictures_.contains(keyOf(*sprite))) continue;
        const Mural* mural = sprite->frame->sheet->mural;
        if (mural == nullptr) {
            wanted.push_back(sprite->frame->sheet);
        } else if (std::exchange(lastMural, mural) != mural) {
            for (const Sprite& piece : mural->pictures()) {
                if (!muralPieces_.contains(piece.frame->key)) wanted.push_back(piece.frame->sheet);
            }
        }
    }
    sheets_.fetch(std::move(wanted));
}

Bitmap SpriteCache::bitmapOf(const Frame& frame, float scale) {
    if (frame.sheet->mural == nullptr) return cutOut(frame, scale);
    const auto getPiece = [&](const Frame& piece) -> const PackedPicture& {
        return muralPieces_.get(piece.key, [&] {
            const Bitmap bitmap = cutOut(piece, scale);
            return std::pair{PackedPicture(bitmap, piece.additive), bytesIn(bitmap)};
        });
    };
    const auto getDecalTexture = [&](const Frame& mipmap) -> const DecalTexture& {
        return decalTextures_.get(mipmap.key, [&] {
            const Bitmap bitmap = cutOut(mipmap, 1);
            return std::pair{DecalTexture(bitmap), 2 * bytesIn(bitmap)};
        });
    };
    return frame.sheet->mural->paint(frame, scale, getPiece, getDecalTexture);
}

Bitmap SpriteCache::cutOut(const Frame& frame, float scale) {
    const auto [x, y, width, height] = frame.source;
    const SDL_Rect source{x, y, width, height};
    const Surface cut = newSurface(width, height);
    SDL_BlitSurface(&sheets_.get(*frame.sheet), &source, cut.get(), nullptr);
    const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    const std::span pixels{static_cast<std::uint32_t*>(cut->pixels), count};
    // SDL's colour key would match only one of the palette entries that have this colour.
    if (const std::optional<Colour> clear = frame.sheet->clear)
        std::ranges::replace(pixels, pixelOf(*clear), 0U);
    return resample(frame, pixels, scale);
}

void SpriteCache::endFrame(float scale) {
    fetchedThisFrame_ = false;
    sheets_.endFrame();
    decalTextures_.endFrame(kDecalTextureBytes);
    muralPieces_.endFrame(static_cast<std::size_t>(kPieceBytesAtScaleOne * scale * scale));
    pictures_.endFrame(static_cast<std::size_t>(kPictureBytesAtScaleOne * scale * scale));
}

}  // namespace bullwark::platform
