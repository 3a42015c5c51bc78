#pragma once

#include <filesystem>
#include <future>
#include <string>

#include "bullwark/draw/canvas.hpp"
#include "bullwark/ui/notice.hpp"
#include "bullwark/ui/profile_store.hpp"

namespace bullwark {

/// Saves the profile on another thread when it has changed, retries a failed save, and shows any error.
class Autosave {
public:
    explicit Autosave(std::filesystem::path directory);

    /// As it was loaded, or last submitted for saving.
    const Profile& profile() const { return submittedProfile_; }

    /// Never blocks.
    void update(const Profile& profile, float seconds);
    /// Blocks until `profile` is saved, or saving it has failed.
    void flush(const Profile& profile);
    void draw(Canvas& canvas) const;

private:
    void startSave(const Profile& profile);
    void finishSave();

    ProfileStore store_;  ///< It belongs to the other thread while `pendingSave_` is valid.
    Profile submittedProfile_;
    float unsavedSeconds_ = 0;
    std::string lastError_;
    Notice notice_;
    std::future<void> pendingSave_;  ///< Last, since its destructor joins the thread.
};

}  // namespace bullwark
