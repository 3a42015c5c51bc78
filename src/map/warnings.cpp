#include "bullwark/map/warnings.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace bullwark::map {

void Warnings::add(std::string_view subject, std::string_view cause) {
    constexpr std::size_t kMaxEntryCount = 100;
    constexpr std::size_t kMaxSubjectCount = 4;
    const auto entry = std::ranges::find(entries_, cause, &Entry::cause);
    if (entry == entries_.end()) {
        if (entries_.size() < kMaxEntryCount) {
            entries_.push_back({std::string(cause), {std::string(subject)}});
        } else {
            ++omittedEntryCount_;
        }
    } else if (entry->subjects.size() == kMaxSubjectCount) {
        ++entry->omittedSubjectCount;
    } else if (!std::ranges::contains(entry->subjects, subject)) {
        entry->subjects.emplace_back(subject);
    }
}

std::vector<std::string> Warnings::formatLines(std::string_view fileName) const {
    std::vector<std::string> lines;
    for (const auto& [cause, subjects, omittedSubjectCount] : entries_) {
        std::string names;
        for (const std::string& subject : subjects) names += (names.empty() ? "" : ", ") + subject;
        if (omittedSubjectCount > 0) names += fmt::format(" and {} more", omittedSubjectCount);
        lines.push_back(fmt::format("{}: {}{}{}", fileName, names, names.empty() ? "" : ": ", cause));
    }
    if (omittedEntryCount_ > 0)
        lines.push_back(fmt::format("{}: {} more warnings are not listed", fileName, omittedEntryCount_));
    return lines;
}

}  // namespace bullwark::map
