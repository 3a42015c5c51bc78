#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullwark/mode/bookmark.hpp"
#include "bullwark/mode/result.hpp"
#include "bullwark/ui/bindings.hpp"

namespace bullwark {

struct Settings {
    static constexpr int kMinSpeed = 50;
    static constexpr int kMinWindowWidth = 640;
    static constexpr int kMinWindowHeight = 360;

    // In percent.
    int musicVolume = 80;
    int effectsVolume = 100;
    int gameSpeed = 100;

    bool fullscreen = false;
    bool vsync = true;
    bool shakeAndFlashes = true;
    // The window's rectangle while it is neither maximised nor fullscreen. With no position it is centred.
    int windowWidth = 1280;
    int windowHeight = 720;
    std::optional<int> windowX{};
    std::optional<int> windowY{};
    bool windowMaximised = false;
    Bindings bindings{};

    bool operator==(const Settings&) const = default;
};

/// All that a player stores.
struct Profile {
    static constexpr std::size_t kBestsKept = 3;

    Settings settings{};
    std::map<std::string, std::vector<Record>, std::less<>> bests{};  ///< By mode, best first.
    std::map<std::string, int, std::less<>> medals{};  ///< By mode. Bit N stands for its Nth medal.
    std::map<std::string, Bookmark, std::less<>> bookmarks{};
    int hatchlingsSaved = 0;
    std::set<std::string, std::less<>> migratedKeys{};  ///< See `migrateRecords`.

    bool operator==(const Profile&) const = default;

    std::span<const Record> bestsOf(std::string_view mode) const;
    /// Returns the round's place among the bests, from 0, if it has earned one.
    std::optional<std::size_t> enter(std::string_view mode, const Record& record);

    void award(std::string_view mode, std::span<const Medal> offered);
    bool hasMedal(std::string_view mode, unsigned index) const;

    /// Release 0.1.0 keyed a player's level by its path. This copies such records to the key of the level's
    /// content, only once, so that a later edit does not inherit them.
    void migrateRecords(const std::string& pathKey, const std::string& contentKey);
};

}  // namespace bullwark
