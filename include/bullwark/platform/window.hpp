#pragma once

#include <filesystem>
#include <memory>

#include "bullwark/core/step_clock.hpp"
#include "bullwark/draw/viewport.hpp"
#include "bullwark/platform/painter.hpp"
#include "bullwark/platform/window_placement.hpp"
#include "bullwark/ui/profile.hpp"

namespace bullwark::platform {

/// The resizable window, and the choice of what draws into it.
class Window {
public:
    Window(const Settings& settings, const std::filesystem::path& assets);

    /// Applies what the player changed in the settings, and writes back what they changed on the window
    /// itself.
    void sync(Settings& settings);
    void setCursor(Bitmap picture);
    void showCursor(bool shown);
    static void setScreenSaverAllowed(bool isAllowed);

    Painter& painter() const { return *painter_; }
    /// Shows what has been painted.
    void present();
    Viewport viewport() const;
    bool isMinimised() const;
    /// How long to leave between frames.
    Duration shortestFrame() const;

private:
    void choosePainter();
    void limitSize();
    Vec2 sizeInPoints() const;
    SDL_Surface& surface() const;

    Subsystem video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;  ///< Null if the window's surface is painted.
    std::unique_ptr<Painter> painter_;
    Owned<SDL_Cursor, SDL_FreeCursor> cursor_;
    bool accelerated_ = false;
    bool fullscreen_;
    bool vsync_;
    bool cursorShown_ = true;
    std::unique_ptr<WindowPlacementTracker> placementTracker_;
};

}  // namespace bullwark::platform
