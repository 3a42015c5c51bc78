#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullwark/ui/session.hpp"

// Each screen is private to the file of its name.
namespace bullwark {

std::unique_ptr<Screen> titleScreen(Session& session);
/// Hosts the round that the session holds.
std::unique_ptr<Screen> playScreen(Session& session);
std::unique_ptr<Screen> pauseScreen(Session& session);
/// `rank` is the round's place among the bests, if it has one.
std::unique_ptr<Screen> resultsScreen(Session& session, std::optional<std::size_t> rank);
std::unique_ptr<Screen> gamesScreen(Session& session);
/// The campaign's map.
std::unique_ptr<Screen> chartScreen(Session& session, std::string_view mode);
std::unique_ptr<Screen> endingScreen(Session& session);
/// Where a run's seed is chosen.
std::unique_ptr<Screen> seedsScreen(Session& session, const ModeEntry& mode);
/// Why a map cannot be played.
std::unique_ptr<Screen> problemsScreen(Session& session, std::vector<std::string> problems,
                                       std::function<void()> retry);

struct Confirmation {
    std::string_view question{};
    std::string_view confirmLabel{};
    std::function<void()> onConfirm{};
};

std::unique_ptr<Screen> makeConfirmScreen(Session& session, Confirmation confirmation);

std::unique_ptr<Screen> settingsScreen(Session& session);
std::unique_ptr<Screen> controlsScreen(Session& session);
std::unique_ptr<Screen> creditsScreen(Session& session);

}  // namespace bullwark
