#pragma once

#include <memory>
#include <string_view>

#include "bullwark/ui/menu.hpp"
#include "bullwark/ui/session.hpp"

namespace bullwark {

/// A screen that is a menu, with the prompts for its controls along the bottom.
class MenuScreen : public Screen {
public:
    MenuScreen(Session& session, ScreenTraits traits) : Screen(traits), session_(session) {}

    void update(const Commands& commands) override;
    void draw(Canvas& canvas, const ViewOptions& options) const final;

protected:
    using Opener = std::unique_ptr<Screen> (*)(Session&);

    // Settings, controls and credits share one board.
    static constexpr Vec2 kWideBoard{640, 385};
    static constexpr Vec2 kHelpLine{640, 567};
    static constexpr float kButtonRow = 613;

    /// All but the widgets and prompts.
    virtual void drawBackground(Canvas& canvas) const = 0;
    virtual void goBack() { session_.screens.pop(); }
    virtual bool canGoBack() const { return true; }

    Button opens(std::string_view label, Opener opener);
    Button backButton();
    static void drawHelp(Canvas& canvas, std::string_view help);

    Session& session() const { return session_; }
    Menu& menu() { return menu_; }
    const Menu& menu() const { return menu_; }

private:
    Session& session_;
    Menu menu_;
};

}  // namespace bullwark
