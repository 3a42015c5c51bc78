#include "bullwark/platform/window.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "bullwark/platform/images.hpp"
#include "bullwark/platform/surface_painter.hpp"
#include "bullwark/platform/texture_painter.hpp"

namespace bullwark::platform {
namespace {

constexpr int kUnsyncedFramesPerSecond = 250;

Uint32 prepareVideo() {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    return SDL_INIT_VIDEO;
}

bool usesDriver(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

/// With no GPU, X11 still offers OpenGL, drawn by the CPU at many times the cost of painting in software.
/// Merely opening it is slow, so this looks for a device instead.
bool lacksGpu() {
    if (!usesDriver("x11")) return false;
    std::error_code none;
    for (const auto& device : std::filesystem::directory_iterator("/dev/dri", none)) {
        if (device.path().filename().string().starts_with("render")) return false;
    }
    return !std::filesystem::exists("/dev/nvidia0", none) && !std::filesystem::exists("/dev/dxg", none);
}

SDL_Window* openWindow(const SDL_Rect& rect, bool isFullscreen) {
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (isFullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    return check(SDL_CreateWindow("Bullwark", rect.x, rect.y, rect.w, rect.h, flags), "open a window");
}

}  // namespace

Window::Window(const Settings& settings, const std::filesystem::path& assets)
    : video_(prepareVideo()), fullscreen_(settings.fullscreen), vsync_(settings.vsync) {
    // SDL falls back on a driver that shows nothing, and the game would run unseen.
    if (!video_.started() || (usesDriver("offscreen") && SDL_GetHint("SDL_VIDEODRIVER") == nullptr)) {
        throw std::runtime_error(
            "there is no display to open a window on; 'bullwark sim classic' needs none");
    }
    if (lacksGpu() && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    // A maximised window enters fullscreen later, in `sync`, so that leaving fullscreen restores it.
    if (settings.windowMaximised) fullscreen_ = false;
    window_.reset(openWindow(computeWindowRect(settings), fullscreen_));
    SDL_SetWindowIcon(window_.get(), loadImage(assets / "icon.png").get());
    SDL_StopTextInput();  // Or an input method would swallow D and R.
    choosePainter();
    if (accelerated_) SDL_RenderSetVSync(renderer_.get(), vsync_ ? 1 : 0);
    limitSize();
    SDL_ShowWindow(window_.get());
    if (settings.windowMaximised) SDL_MaximizeWindow(window_.get());
    placementTracker_ = std::make_unique<WindowPlacementTracker>(window_.get());
}

void Window::choosePainter() {
    renderer_.reset(check(SDL_CreateRenderer(window_.get(), -1, 0), "start drawing"));
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    accelerated_ = (info.flags & SDL_RENDERER_ACCELERATED) != 0;
    if (accelerated_ || !SurfacePainter::canPaint(surface())) {
        painter_ = std::make_unique<TexturePainter>(renderer_.get());
    } else {
        renderer_.reset();  // A window may have a renderer or a surface, but not both.
        painter_ = std::make_unique<SurfacePainter>(std::bind_front(&Window::surface, this));
    }
}

void Window::present() {
    if (renderer_) {
        SDL_RenderPresent(renderer_.get());
    } else {
        SDL_UpdateWindowSurface(window_.get());
    }
}

void Window::sync(Settings& settings) {
    if (std::exchange(vsync_, settings.vsync) != settings.vsync && accelerated_) {
        SDL_RenderSetVSync(renderer_.get(), vsync_ ? 1 : 0);
    }
    if (std::exchange(fullscreen_, settings.fullscreen) != settings.fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen_ ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
        limitSize();
        if (settings.windowMaximised && !fullscreen_) SDL_MaximizeWindow(window_.get());
    }
    placementTracker_->update(settings);
}

/// SDL loses the limit when it remakes the window for OpenGL, and ignores one that is set in fullscreen.
void Window::limitSize() {
    SDL_SetWindowMinimumSize(window_.get(), Settings::kMinWindowWidth, Settings::kMinWindowHeight);
}

void Window::setCursor(Bitmap picture) {
    cursor_.reset(SDL_CreateColorCursor(viewOf(picture).get(), std::max(0, -picture.area.x),
                                        std::max(0, -picture.area.y)));
    if (cursor_) SDL_SetCursor(cursor_.get());
}

void Window::showCursor(bool shown) {
    if (std::exchange(cursorShown_, shown) != shown) SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::setScreenSaverAllowed(bool isAllowed) {
    isAllowed ? SDL_EnableScreenSaver()
              : SDL_DisableScreenSaver();  // Each does nothing if the state is unchanged.
}

Viewport Window::viewport() const {
    int width = 0;
    int height = 0;
    if (renderer_) {
        SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    } else {
        width = surface().w;
        height = surface().h;
    }
    return {sizeInPoints(),
            {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))}};
}

bool Window::isMinimised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

Duration Window::shortestFrame() const {
    constexpr Duration kSecond = std::chrono::seconds{1};
    if (!vsync_) return kSecond / kUnsyncedFramesPerSecond;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    const Duration refresh = kSecond / (mode.refresh_rate > 0 ? mode.refresh_rate : kStepsPerSecond);
    // A GPU waits for the display by itself. The limit is then only for drivers that ignore the request.
    return accelerated_ ? refresh / 2 : refresh;
}

Vec2 Window::sizeInPoints() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    return {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

SDL_Surface& Window::surface() const {
    return *check(SDL_GetWindowSurface(window_.get()), "draw in the window");
}

}  // namespace bullwark::platform
