#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/draw/easing.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {

namespace {

/// Along the trail that is painted on the chart. Each region has the same eight stops.
Vec2 placeOf(std::size_t level) {
    constexpr std::array<Vec2, 8> kStops{
        {{50, 560}, {170, 520}, {290, 560}, {320, 440}, {190, 390}, {70, 330}, {170, 235}, {320, 210}}};
    const std::size_t region = level / kStops.size();
    return kStops.at(level % kStops.size()) + Vec2{50 + 400 * static_cast<float>(region), 0};
}

class ChartScreen final : public MenuScreen {
public:
    ChartScreen(Session& session, std::string_view mode)
        : MenuScreen(session, {.veil = "chart/backdrop", .holdsWorld = true}),
          levels_(session.levelsOf(mode)) {
        const ModeEntry& reached = session.levelReached(mode);
        bool open = true;
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            const ModeEntry& level = *levels_[i];
            Stop stop{
                .number = static_cast<int>(i) + 1, .boss = i % 8 == 7, .press = [&] { session.play(level); }};
            for (unsigned medal = 0; medal < stop.medals.size(); ++medal)
                stop.medals.at(medal) = session.profile.hasMedal(level.key(), medal);
            medals_ += static_cast<int>(std::ranges::count(stop.medals, true));
            stop.open = open || stop.medals[0];
            menu().add(placeOf(i), std::move(stop));
            if (&level != &reached) continue;
            menu().focusOnLast();
            open = false;
        }
        menu().add({130, 668}, backButton());
        menu().keepInOrder();
    }

private:
    void drawBackground(Canvas& canvas) const override {
        const Atlas& atlas = canvas.atlas();
        canvas.add(atlas.still("ribbon/small"), {640, 56});
        canvas.add(Text{words::kCampaign, theme::display(40), {640, 56}});
        canvas.add(atlas.still("hud/plank"), {1150, 46});
        canvas.add(atlas.still("icon/best"), {1085, 46});
        canvas.add(Text{canvas.format("{}/{}", medals_, 3 * levels_.size()), theme::display(28), {1168, 45}});
        canvas.add(Text{words::kHowToJoin, theme::body(18), {250, 700}, Align::Left});
        if (menu().focusIndex() >= levels_.size()) return;

        const ModeEntry& level = *levels_[menu().focusIndex()];
        const std::string best = session().bestOf(level);
        const bool open = std::get<Stop>(menu().focused().kind).open;
        std::string_view line = open ? level.title : words::kLocked;
        if (!best.empty()) line = canvas.format(words::kLevelWithBest, level.title, best);
        drawNote(canvas, line, {700, 654}, 1);
    }

    std::vector<const ModeEntry*> levels_;
    int medals_ = 0;
};

}  // namespace

std::unique_ptr<Screen> chartScreen(Session& session, std::string_view mode) {
    return std::make_unique<ChartScreen>(session, mode);
}

}  // namespace bullwark
