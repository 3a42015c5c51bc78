#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <unordered_map>
#include <vector>

#include "bullwark/platform/recently_used.hpp"
#include "bullwark/platform/sdl.hpp"

namespace bullwark::platform {

/// Decodes sheets, and keeps those that are in use. Decoding a large one takes several frames' time, so it is
/// done on another thread wherever the need is known beforehand.
class SheetCache {
public:
    SheetCache();
    ~SheetCache() { closing_ = true; }
    SheetCache(const SheetCache&) = delete;
    SheetCache& operator=(const SheetCache&) = delete;

    /// Waits for it if need be. Throws if it cannot be read.
    SDL_Surface& get(const Sheet& sheet);
    /// Starts on those that are neither here nor on their way.
    void fetch(std::vector<const Sheet*> sheets);
    bool isKnown(const Sheet& sheet) const {
        return kept_.contains(sheet.key) || coming_.contains(sheet.key);
    }

    /// Frees most of the budget, since a new level may decode a whole one's worth before its first frame
    /// ends.
    void makeRoom();
    void endFrame();

private:
    /// It is decoded by whichever thread asks first.
    using Decoding = std::shared_future<Surface>;

    SDL_Surface& keep(std::uint64_t key, const Decoding& decoding);

    RecentlyUsed<Decoding> kept_;
    std::unordered_map<std::uint64_t, Decoding> coming_;
    std::atomic<bool> closing_ = false;
    std::vector<std::future<void>> workers_;  ///< Last, since destroying one waits for its thread.
};

}  // namespace bullwark::platform
