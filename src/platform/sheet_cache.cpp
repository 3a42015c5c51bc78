#include "bullwark/platform/sheet_cache.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <utility>

#include <SDL_image.h>

#include "bullwark/platform/images.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bullwark::platform {

namespace {

/// All that any one mode uses, so that only a change of mode drops anything.
constexpr std::size_t kSheetBytes = 100'000'000;

std::shared_future<Surface> decodingOf(const Sheet& sheet) {
    return std::async(std::launch::deferred, [file = sheet.image, isEditable = sheet.isEditable] {
        try {
            Surface image = loadImage(file);
            SDL_SetSurfaceBlendMode(image.get(), SDL_BLENDMODE_NONE);
            return image;
        } catch (const std::runtime_error&) {
            if (!isEditable) throw;
            return newSurface(1, 1);  // The round goes on without it. Reloading the map reports it.
        }
    });
}

/// glibc keeps what is freed, in a heap for each thread, so dropped sheets would still count against the
/// game.
void handBackFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool isDone(const auto& future) {
    return future.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

}  // namespace

SheetCache::SheetCache() {
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);  // Left to itself, it would start them on two threads at once.
}

SDL_Surface& SheetCache::get(const Sheet& sheet) {
    if (const Decoding* kept = kept_.find(sheet.key)) return *kept->get();
    const auto coming = coming_.extract(sheet.key);
    return keep(sheet.key, coming ? coming.mapped() : decodingOf(sheet));
}

SDL_Surface& SheetCache::keep(std::uint64_t key, const Decoding& decoding) {
    const auto weighed = [&] {
        const SDL_Surface& image = *decoding.get();
        return std::pair{decoding, static_cast<std::size_t>(image.pitch) * static_cast<std::size_t>(image.h)};
    };
    return *kept_.get(key, weighed).get();
}

void SheetCache::fetch(std::vector<const Sheet*> sheets) {
    // The largest go first, while the drawing thread gets on with the small ones.
    std::ranges::sort(sheets, std::greater{}, &Sheet::fileBytes);
    std::vector<Decoding> jobs;
    for (const Sheet* sheet : sheets) {
        if (!isKnown(*sheet)) jobs.push_back(coming_[sheet->key] = decodingOf(*sheet));
    }
    if (jobs.empty()) return;
    workers_.push_back(std::async(std::launch::async, [this, all = std::move(jobs)] {
        for (const Decoding& job : all) {
            if (!closing_) job.wait();
        }
        SDL_TLSCleanup();  // SDL frees a thread's error message by itself only if it started the thread.
    }));
}

void SheetCache::makeRoom() {
    if (kept_.dropTo(kSheetBytes / 4)) handBackFreedMemory();
}

void SheetCache::endFrame() {
    std::erase_if(workers_, [](const auto& worker) { return isDone(worker); });
    if (workers_.empty()) {
        for (const auto& [key, decoding] : coming_) keep(key, decoding);
        coming_.clear();
    }
    if (kept_.endFrame(kSheetBytes)) handBackFreedMemory();
}

}  // namespace bullwark::platform
