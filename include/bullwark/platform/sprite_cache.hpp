#pragma once

#include <utility>
#include <vector>

#include "bullwark/draw/decals.hpp"
#include "bullwark/draw/draw_list.hpp"
#include "bullwark/draw/resample.hpp"
#include "bullwark/platform/painter.hpp"
#include "bullwark/platform/sheet_cache.hpp"

namespace bullwark::platform {

/// Fits each frame to the window when it is first drawn.
class SpriteCache {
public:
    explicit SpriteCache(Painter& painter) : painter_(painter) {}

    /// `list` is all that is being drawn. Once one of its sheets is found missing, all that it lacks are sent
    /// for.
    const Picture& pictureOf(const Sprite& sprite, float scale, const DrawList& list);
    Bitmap bitmapOf(const Frame& frame, float scale);
    void fetch(std::vector<const Sheet*> sheets) { sheets_.fetch(std::move(sheets)); }
    void makeRoom() { sheets_.makeRoom(); }

    void endFrame(float scale);
    /// Needed when the scale changes.
    void forgetPictures() {
        pictures_.clear();
        muralPieces_.clear();
    }

private:
    void fetchFor(const DrawList& list);
    Bitmap cutOut(const Frame& frame, float scale);

    Painter& painter_;
    SheetCache sheets_;
    RecentlyUsed<PackedPicture> muralPieces_;
    RecentlyUsed<DecalTexture> decalTextures_;
    RecentlyUsed<Picture> pictures_;
    bool fetchedThisFrame_ = false;
};

}  // namespace bullwark::platform
