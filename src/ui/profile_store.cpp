#include "bullwark/ui/profile_store.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <ranges>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "bullwark/core/files.hpp"
#include "bullwark/mode/words.hpp"
#include "bullwark/ui/profile_format.hpp"

namespace bullwark {
namespace {

namespace fs = std::filesystem;

constexpr auto kProfile = "profile.json";
constexpr auto kSpare = "profile.spare.json";
constexpr auto kLock = "profile.lock";

/// Reads one byte past the limit at most, which is enough to know that a file is too long.
std::string readText(const fs::path& path) {
    std::string text(std::min<std::uintmax_t>(fs::file_size(path), kMaxProfileBytes + 1), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(text.data(), std::ssize(text))) throw std::system_error(errno, std::generic_category());
    return text;
}

struct Found {
    std::string goodText;                                   ///< Empty if no file is sound.
    std::vector<std::pair<fs::path, std::string>> damaged;  ///< Each with the cause.
};

Found findProfile(const fs::path& folder) {
    Found found;
    if (!fs::is_directory(folder)) return found;
    for (const auto* name : {kProfile, kSpare}) {
        if (!fs::exists(folder / name)) continue;
        std::string text = readText(folder / name);
        const auto profile = parseProfile(text);
        if (profile) {
            found.goodText = std::move(text);
            break;
        }
        found.damaged.emplace_back(folder / name, profile.error());
    }
    return found;
}

fs::path unusedName(const fs::path& folder) {
    for (int number = 1;; ++number) {
        fs::path name = fmt::format("profile.damaged-{}.json", number);
        if (!fs::exists(folder / name)) return name;
    }
}

/// Throws if a file cannot be moved, so that a save fails rather than write over it.
void setAsideDamaged(const Found& found, std::string& notice) {
    // In reverse, so that the notice is about profile.json.
    for (const auto& [path, cause] : found.damaged | std::views::reverse) {
        const fs::path name = unusedName(path.parent_path());
        if (fs::is_symlink(path)) {  // The link stays, and its target may be on another file system.
            fs::copy_file(path, path.parent_path() / name);
            fs::remove(resolveSymlinks(path));
        } else {
            fs::rename(path, path.parent_path() / name);
        }
        notice = found.goodText.empty() ? fmt::format(words::kStartedAfresh, toUtf8(name), cause)
                                        : fmt::format(words::kRestoredBackup, toUtf8(name), cause);
    }
}

}  // namespace

ProfileStore::ProfileStore(fs::path folder) : folder_(std::move(folder)) {
    try {
        const Found found = findProfile(folder_);
        profile_ = parseProfile(found.goodText).value_or(Profile{});
        setAsideDamaged(found, notice_);
    } catch (const std::system_error& error) {
        notice_ = fmt::format(words::kReadFailed, error.code().message());
    }
    written_ = profile_;
}

void ProfileStore::save(const Profile& profile) {
    profile_ = profile;
    try {
        fs::create_directories(folder_);
        const FileLock lock(folder_ / kLock);
        const Found found = findProfile(folder_);
        setAsideDamaged(found, notice_);
        const std::string text = mergeProfile(found.goodText, profile, written_);
        // A larger file would count as damaged at the next start.
        if (text.size() > kMaxProfileBytes)
            throw std::system_error(std::make_error_code(std::errc::file_too_large));
        const std::string suffix =
            lock.isHeld() ? ".new" : fmt::format(".new-{:08x}", std::random_device{}());
        replaceFile(folder_ / kProfile, text, suffix);
        written_ = profile;
        replaceFile(folder_ / kSpare, text, suffix);
        behind_ = false;
    } catch (const std::system_error& error) {
        notice_ = fmt::format(words::kSaveFailed, error.code().message());
        behind_ = true;
    }
}

}  // namespace bullwark
