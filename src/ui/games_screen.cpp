#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "bullwark/core/files.hpp"
#include "bullwark/map/text.hpp"
#include "bullwark/mode/theme.hpp"
#include "bullwark/mode/wrapping.hpp"
#include "bullwark/ui/menu_screen.hpp"
#include "bullwark/ui/screens.hpp"

namespace bullwark {

namespace {

constexpr std::size_t kCardsOnAPage = 6;

/// The maps in the player's own folder, by name.
std::vector<std::filesystem::path> levelFiles(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator(folder, none)) {
        if (map::lowerCase(toUtf8(entry.path().extension())) == ".tmx") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

/// The shipped games, and after them the player's own levels.
class GamesScreen final : public MenuScreen {
public:
    GamesScreen(Session& session, std::size_t page) : MenuScreen(session, {.veil = "veil/plain"}) {
        std::vector<const ModeEntry*> shipped;
        for (const ModeEntry& mode : session.modes) {
            if (!mode.card.empty()) shipped.push_back(&mode);
        }
        const auto files = levelFiles(session.levelFolder);
        const std::size_t count = shipped.size() + files.size();
        const std::size_t pages = (count + kCardsOnAPage - 1) / kCardsOnAPage;
        for (std::size_t i = page * kCardsOnAPage; i < std::min(count, (page + 1) * kCardsOnAPage); ++i) {
            addCard(i < shipped.size() ? *shipped[i] : session.entryFor(files[i - shipped.size()]));
        }

        if (games_.size() <= 3 && !session.levelFolder.empty())
            invitation_ = fmt::format(words::kOwnLevels, toUtf8(session.levelFolder));

        const std::size_t next = (page + 1) % pages;
        const auto turn = [&session, next] {
            session.screens.pop();
            session.screens.push(std::make_unique<GamesScreen>(session, next));
        };
        menu().add({510, kButtonRow}, Button{std::string(words::kNextPage), turn, ButtonSize::Small});
        menu().add({770, kButtonRow}, backButton());
    }

private:
    void addCard(const ModeEntry& mode) {
        const std::div_t place = std::div(static_cast<int>(games_.size()), 3);
        const Vec2 at{376 + 264 * static_cast<float>(place.rem), 240 + 208 * static_cast<float>(place.quot)};
        const auto choose = [this, &mode] {
            // A player's map may have changed since it was listed.
            session().choose(mode.isUserLevel ? session().entryFor(fromUtf8(mode.level)) : mode);
        };
        menu().add(at, Card{mode.card, mode.title,
                            mode.isUserLevel ? session().loadBestOf(mode) : session().bestOf(mode), choose});
        games_.push_back(&mode);
    }

    void drawBackground(Canvas& canvas) const override {
        drawBoard(canvas, "wide", kWideBoard, words::kMoreGames);
        drawWrapped(canvas,
                    {.words = invitation_, .style = theme::body(20), .at = {640, 430}, .maxWidth = 760});
        if (menu().focusIndex() < games_.size())
            drawHelp(canvas, session().controlsOf(*games_[menu().focusIndex()]));
    }

    std::vector<const ModeEntry*> games_;
    std::string invitation_;
};

}  // namespace

std::unique_ptr<Screen> gamesScreen(Session& session) {
    return std::make_unique<GamesScreen>(session, 0);
}

}  // namespace bullwark
