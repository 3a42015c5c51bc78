#include "bullwark/platform/window_placement.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

namespace bullwark::platform {

namespace {

// Window managers report a new size before the state that caused it, so a change is debounced.
constexpr std::chrono::milliseconds kDebounceTime{200};

/// The index of the display that holds the stored window's centre.
std::optional<int> findDisplay(const Settings& settings) {
    if (!settings.windowX || !settings.windowY) return std::nullopt;
    const SDL_Point centre{*settings.windowX + settings.windowWidth / 2,
                           *settings.windowY + settings.windowHeight / 2};
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        SDL_Rect bounds{};
        if (SDL_GetDisplayBounds(index, &bounds) == 0 && SDL_PointInRect(&centre, &bounds) == SDL_TRUE)
            return index;
    }
    return std::nullopt;
}

SDL_Rect getUsableBounds(int displayIndex, const Settings& settings) {
    SDL_Rect bounds{0, 0, settings.windowWidth, settings.windowHeight};
    SDL_GetDisplayUsableBounds(displayIndex, &bounds);
    return bounds;
}

SDL_Rect centreIn(const SDL_Rect& bounds, const Settings& settings) {
    const int width = std::min(settings.windowWidth, bounds.w);
    const int height = std::min(settings.windowHeight, bounds.h);
    return {bounds.x + (bounds.w - width) / 2, bounds.y + (bounds.h - height) / 2, width, height};
}

}  // namespace

SDL_Rect computeWindowRect(const Settings& settings) {
    const std::optional<int> displayIndex = findDisplay(settings);
    const SDL_Rect bounds = getUsableBounds(displayIndex.value_or(0), settings);
    SDL_Rect rect = centreIn(bounds, settings);
    if (displayIndex) {
        rect.x = std::clamp(settings.windowX.value_or(0), bounds.x, bounds.x + bounds.w - rect.w);
        rect.y = std::clamp(settings.windowY.value_or(0), bounds.y, bounds.y + bounds.h - rect.h);
    }
    return rect;
}

WindowPlacementTracker::WindowPlacementTracker(SDL_Window* window)
    : window_(window), stored_(readPlacement()), latest_(stored_) {}

void WindowPlacementTracker::update(Settings& settings) {
    const auto now = std::chrono::steady_clock::now();
    if (const Placement placement = readPlacement(); std::exchange(latest_, placement) != placement)
        changeTime_ = now;
    if (latest_ == stored_ || now - changeTime_ < kDebounceTime) return;
    stored_ = latest_;
    store(stored_, settings);
}

WindowPlacementTracker::Placement WindowPlacementTracker::readPlacement() const {
    Placement placement{.flags = SDL_GetWindowFlags(window_) &
                                 (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED)};
    SDL_GetWindowPosition(window_, &placement.x, &placement.y);
    SDL_GetWindowSize(window_, &placement.width, &placement.height);
    return placement;
}

void WindowPlacementTracker::store(const Placement& placement, Settings& settings) const {
    if ((placement.flags & SDL_WINDOW_MINIMIZED) != 0) return;
    if ((placement.flags & SDL_WINDOW_FULLSCREEN) == 0) settings.windowMaximised = placement.flags != 0;
    if (placement.flags == 0) {
        // X11 positions a new window by its frame, but reports the position of its contents.
        SDL_Point border{};
        if (SDL_GetCurrentVideoDriver() == std::string_view("x11"))
            SDL_GetWindowBordersSize(window_, &border.y, &border.x, nullptr, nullptr);
        settings.windowX = placement.x - border.x;
        settings.windowY = placement.y - border.y;
        settings.windowWidth = placement.width;
        settings.windowHeight = placement.height;
        return;
    }
    // The restored rectangle is kept, but must follow the window to another display.
    const int displayIndex = SDL_GetWindowDisplayIndex(window_);
    if (displayIndex < 0 || displayIndex == findDisplay(settings).value_or(0)) return;
    const SDL_Rect rect = centreIn(getUsableBounds(displayIndex, settings), settings);
    settings.windowX = rect.x;
    settings.windowY = rect.y;
}

}  // namespace bullwark::platform
