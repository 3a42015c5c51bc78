#pragma once

#include <optional>
#include <string_view>

#include "bullwark/mode/mode.hpp"
#include "bullwark/ui/commands.hpp"

namespace bullwark {

/// What a screen asks of the game around it while it is on top.
struct ScreenTraits {
    std::string_view veil{};  ///< The picture that dims what lies behind, if any.
    bool holdsWorld = false;  ///< It goes on holding the world while other screens lie over it.
    /// It shows a round that someone attends, and stays in view under other screens.
    bool hostsPlayer = false;
    bool yieldsToNews = false;     ///< A newer screen of its kind takes its place.
    bool consumesRestart = false;  ///< It handles `Action::Restart` itself.
};

/// Something drawn over the living world: a menu, or the HUD of a round.
class Screen {
public:
    explicit Screen(ScreenTraits traits) : traits_(traits) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Called once a frame, for the top screen only.
    virtual void update(const Commands& commands) = 0;
    virtual void draw(Canvas& canvas, const ViewOptions& options) const = 0;

    /// Empty for silence. With no wish of its own, it leaves the choice to the screen beneath.
    virtual std::optional<std::string_view> music() const { return std::nullopt; }
    /// While true, keys such as R and D are the screen's alone.
    virtual bool wantsRawInput() const { return false; }

    const ScreenTraits& traits() const { return traits_; }

private:
    ScreenTraits traits_;
};

}  // namespace bullwark
