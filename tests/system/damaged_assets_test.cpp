#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "bullwark/app/asset_check.hpp"
#include "bullwark/app/modes.hpp"
#include "bullwark/core/random.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace bullwark;

namespace {

/// The game's assets as links, so that one at a time can be harmed.
struct Installation : TempFolder {
    std::vector<std::filesystem::path> files;

    Installation() {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(getAssetsDirectory())) {
            if (entry.is_directory()) continue;
            const auto& link =
                files.emplace_back(path() / entry.path().lexically_relative(getAssetsDirectory()));
            std::filesystem::create_directories(link.parent_path());
            std::filesystem::create_symlink(entry.path(), link);
        }
        std::ranges::sort(files);
    }

    void startEveryMode() const {
        herd::World unplayed;
        for (const ModeEntry& mode : allModes(unplayed)) mode.start({.assets = path()});
    }

    void checkLossOf(const std::filesystem::path& file) const {
        const std::filesystem::path original = std::filesystem::read_symlink(file);
        const std::string name = toUtf8(file.filename());
        std::filesystem::remove(file);
        CHECK_THROWS_WITH(checkAssets(path()), mentions(name + " is missing"));

        const std::string whole = readFile(original);
        writeFile(file, whole.substr(0, whole.size() / 2));
        if (file.extension() != ".tmx" && file.extension() != ".tsx") {
            CHECK_THROWS_WITH(checkAssets(path()), mentions(name + " is cut short"));
        } else if (file.extension() == ".tmx" && file.parent_path().filename() != "starters") {
            CHECK_THROWS_WITH(startEveryMode(), mentions(name));
        }
        std::filesystem::remove(file);
        std::filesystem::create_symlink(original, file);
    }
};

}  // namespace

TEST_CASE_METHOD(Installation, "An asset that is missing or cut short is named") {
    CHECK_NOTHROW(checkAssets(path()));
    checkLossOf(path() / "contents.json");
    checkLossOf(path() / "maps/campaign/forest-1.tmx");
    checkLossOf(path() / "maps/endless/marsh.tmx");
    Random random(3);
    for (int i = 0; i < 20; ++i) checkLossOf(random.oneOf(files));
}

TEST_CASE_METHOD(Installation, "Every asset is named when it is missing or cut short", "[.][long]") {
    for (const std::filesystem::path& file : files) checkLossOf(file);
}
