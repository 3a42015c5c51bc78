#include <atomic>
#include <cstdlib>
#include <new>
#include <string>

#include <malloc.h>

#include "bullwark/app/modes.hpp"
#include "bullwark/platform/renderer.hpp"
#include "bullwark/platform/surface_painter.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

// The sanitizers have an operator new of their own.
#ifndef __SANITIZE_ADDRESS__

namespace {
std::atomic<std::size_t> allocations = 0;
std::atomic<std::size_t> liveBytes = 0;
}  // namespace

void* operator new(std::size_t size) {
    void* memory = std::malloc(size);
    ++allocations;
    liveBytes += malloc_usable_size(memory);
    return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    liveBytes -= malloc_usable_size(memory);
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
    operator delete(memory);
}

TEST_CASE("A steady frame allocates only to grow a buffer, in any mode") {
    herd::World unplayed;
    for (const ModeEntry& mode : allModes(unplayed)) {
        if (!mode.level.empty()) continue;
        // Burrow's bot allocates for its search, so there the calf only jumps and butts.
        Driver driver({.mode = std::string(mode.name),
                       .seed = 1,
                       .bot = mode.name == "burrow" ? std::nullopt : std::optional{Bot::Good}});
        driver.heard.reserve(100'000);
        int growingFrameCount = 0;
        int churningFrameCount = 0;
        for (int frame = 0; frame < 1000; ++frame) {
            driver.devices.keys.releaseAll();
            if (frame % 30 == 0) driver.devices.keys.press(frame % 60 == 0 ? Key::Space : Key::LeftShift);
            const std::size_t previousAllocations = allocations;
            const std::size_t previousBytes = liveBytes;
            driver.wait();
            driver.picture();
            if (frame < 700) continue;
            // Growth leaves more bytes in use. A temporary does not, and a short-lived object later leaves
            // fewer.
            if (liveBytes > previousBytes) {
                ++growingFrameCount;
            } else if (allocations > previousAllocations || liveBytes < previousBytes) {
                ++churningFrameCount;
            }
        }
        CAPTURE(mode.name);
        CHECK(churningFrameCount == 0);
        CHECK(growingFrameCount <= 10);  // More would be a leak.
    }
}

TEST_CASE("Painting allocates nothing once its pictures are ready, even while a menu fades in") {
    const platform::Surface surface = platform::newSurface(640, 360);
    platform::SurfacePainter painter(*surface);
    platform::Renderer renderer(painter, getAssetsDirectory());
    herd::World unplayed;
    for (const ModeEntry& mode : allModes(unplayed)) {
        if (!mode.level.empty()) continue;
        Driver driver({.mode = std::string(mode.name), .seed = 1, .bot = Bot::Good});
        driver.wait(300);
        driver.devices.keys.press(Key::Escape);
        driver.wait(4);
        const auto paint = [&] {
            driver.game.draw(renderer.canvas());
            renderer.render({{640, 360}, {640, 360}});
        };
        paint();
        const std::size_t before = allocations;
        paint();
        const std::size_t after = allocations;
        CAPTURE(mode.name);
        CHECK(after == before);
    }
}

#endif
