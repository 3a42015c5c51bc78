#include "bullwark/ui/profile.hpp"

#include <algorithm>

namespace bullwark {

std::span<const Record> Profile::bestsOf(std::string_view mode) const {
    const auto found = bests.find(mode);
    return found == bests.end() ? std::span<const Record>{} : found->second;
}

std::optional<std::size_t> Profile::enter(std::string_view mode, const Record& record) {
    std::vector<Record>& records = bests[std::string(mode)];
    const auto place = std::ranges::upper_bound(records, record, beats);
    const auto rank = static_cast<std::size_t>(place - records.begin());
    if (rank >= kBestsKept || std::ranges::contains(records, record)) return std::nullopt;
    records.insert(place, record);
    records.resize(std::min(records.size(), kBestsKept));
    return rank;
}

void Profile::award(std::string_view mode, std::span<const Medal> offered) {
    for (unsigned i = 0; i < offered.size(); ++i) {
        if (offered[i].earned) medals[std::string(mode)] |= 1 << i;
    }
}

void Profile::migrateRecords(const std::string& pathKey, const std::string& contentKey) {
    if (!bests.contains(pathKey) && !medals.contains(pathKey)) return;
    if (!migratedKeys.insert(pathKey).second) return;
    for (const Record& record : bestsOf(pathKey)) enter(contentKey, record);
    if (medals.contains(pathKey)) medals[contentKey] |= medals[pathKey];
}

bool Profile::hasMedal(std::string_view mode, unsigned index) const {
    const auto found = medals.find(mode);
    return found != medals.end() && (found->second & 1 << index) != 0;
}

}  // namespace bullwark
