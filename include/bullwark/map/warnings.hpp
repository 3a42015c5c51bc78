#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace bullwark::map {

/// What a map holds that the game ignores or approximates. Warnings with the same cause are merged, so that
/// many of one kind cannot hide another.
class Warnings {
public:
    /// `subject` names a part of the map, or is empty for the whole.
    void add(std::string_view subject, std::string_view cause);
    /// Each line starts with `fileName`.
    std::vector<std::string> formatLines(std::string_view fileName) const;

private:
    struct Entry {
        std::string cause;
        std::vector<std::string> subjects;
        std::size_t omittedSubjectCount = 0;
    };

    std::vector<Entry> entries_;
    std::size_t omittedEntryCount_ = 0;
};

}  // namespace bullwark::map
