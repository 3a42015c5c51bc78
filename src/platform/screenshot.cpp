#include "bullwark/platform/screenshot.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <vector>

#include <SDL_image.h>

#include "bullwark/core/files.hpp"
#include "bullwark/platform/renderer.hpp"
#include "bullwark/platform/surface_painter.hpp"

namespace bullwark::platform {

namespace {

/// Encodes in memory, because `IMG_SavePNG` ignores write errors.
void writePng(SDL_Surface& image, const std::filesystem::path& file) {
    const int capacity = 2 * image.pitch * image.h;
    std::vector<char> buffer(static_cast<std::size_t>(capacity));
    const Owned<SDL_RWops, SDL_RWclose> memory(check(SDL_RWFromMem(buffer.data(), capacity), "encode a PNG"));
    if (IMG_SavePNG_RW(&image, memory.get(), 0) != 0) fail("encode a PNG");

    std::ofstream stream(file, std::ios::binary);
    stream.write(buffer.data(), SDL_RWtell(memory.get()));
    stream.close();
    if (!stream) throw std::system_error(errno, std::generic_category(), "cannot write " + toUtf8(file));
}

}  // namespace

void saveScreenshot(const std::filesystem::path& file, const std::filesystem::path& assets,
                    const std::function<void(Canvas&)>& draw) {
    const Vec2 size{kScreen.width(), kScreen.height()};
    const Surface picture(
        check(SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(size.x), static_cast<int>(size.y), 32,
                                             SDL_PIXELFORMAT_RGB888),
              "make a picture"));
    SurfacePainter painter(*picture);
    Renderer renderer(painter, assets);
    draw(renderer.canvas());
    renderer.render({size, size});
    writePng(*picture, file);
}

}  // namespace bullwark::platform
