#pragma once

#include <filesystem>
#include <string>
#include <utility>

#include "bullwark/ui/profile.hpp"

namespace bullwark {

/// Keeps the profile in a folder: profile.json, and a spare copy in case that is damaged. It never throws for
/// a bad file or a full disk. It leaves a notice for the player instead.
class ProfileStore {
public:
    /// Loads the profile.
    explicit ProfileStore(std::filesystem::path folder);

    /// As it was loaded, or last handed to `save`.
    const Profile& profile() const { return profile_; }

    void save(const Profile& profile);
    /// Whether the last save failed.
    bool isBehind() const { return behind_; }

    /// Empty if there is nothing to tell.
    std::string takeNotice() { return std::exchange(notice_, {}); }

private:
    std::filesystem::path folder_;
    Profile profile_;
    Profile written_;
    bool behind_ = false;
    std::string notice_;
};

}  // namespace bullwark
