#include "bullwark/ui/autosave.hpp"

#include <chrono>
#include <tuple>
#include <utility>

namespace bullwark {

namespace {

// A slider or a window edge that is being dragged changes the settings in every frame.
constexpr float kSettingsDelaySeconds = 0.5F;
constexpr float kRetryDelaySeconds = 2;
constexpr float kErrorNoticeSeconds = 12;

auto getProgress(const Profile& profile) {
    return std::tie(profile.bests, profile.medals, profile.bookmarks, profile.hatchlingsSaved);
}

}  // namespace

Autosave::Autosave(std::filesystem::path directory)
    : store_(std::move(directory)), submittedProfile_(store_.profile()) {
    notice_.show(store_.takeNotice(), kErrorNoticeSeconds);
}

void Autosave::update(const Profile& profile, float seconds) {
    notice_.update(seconds);
    if (pendingSave_.valid()) {
        if (pendingSave_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
        finishSave();
    }
    const bool hasChanged = profile != submittedProfile_;
    unsavedSeconds_ = hasChanged || store_.isBehind() ? unsavedSeconds_ + seconds : 0;
    if (getProgress(profile) != getProgress(submittedProfile_) ||
        unsavedSeconds_ > (hasChanged ? kSettingsDelaySeconds : kRetryDelaySeconds))
        startSave(profile);
}

void Autosave::flush(const Profile& profile) {
    finishSave();
    if (store_.isBehind() || profile != submittedProfile_) startSave(profile);
    finishSave();
}

void Autosave::draw(Canvas& canvas) const {
    notice_.draw(canvas, 30);
}

void Autosave::startSave(const Profile& profile) {
    submittedProfile_ = profile;
    unsavedSeconds_ = 0;
    pendingSave_ = std::async(std::launch::async, [this] { store_.save(submittedProfile_); });
}

void Autosave::finishSave() {
    if (!pendingSave_.valid()) return;
    pendingSave_.get();
    const std::string error = store_.takeNotice();
    // A retry that fails in the same way is not reported again.
    if (std::exchange(lastError_, error) != error && !error.empty()) notice_.show(error, kErrorNoticeSeconds);
}

}  // namespace bullwark
