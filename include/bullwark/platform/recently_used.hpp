#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <utility>

namespace bullwark::platform {

/// Keeps values by key. Once they weigh more than a budget, it drops those that have gone unused for longest.
template <class Value>
class RecentlyUsed {
public:
    /// `make` returns the value and its weight.
    template <class Make>
    const Value& get(std::uint64_t key, Make make) {
        if (const Value* found = find(key)) return *found;
        auto [value, bytes] = make();
        bytes_ += bytes;
        return entries_.emplace(key, Entry{std::move(value), bytes, frame_}).first->second.value;
    }

    /// Null if it is not kept. Finding it counts as a use.
    const Value* find(std::uint64_t key) {
        const auto found = entries_.find(key);
        if (found == entries_.end()) return nullptr;
        found->second.lastFrame = frame_;
        return &found->second.value;
    }

    bool contains(std::uint64_t key) const { return entries_.contains(key); }

    /// What the frame has used is never dropped. Returns whether anything was.
    bool dropTo(std::size_t budgetBytes) {
        const std::size_t before = bytes_;
        while (bytes_ > budgetBytes) {
            const auto oldest = std::ranges::min_element(
                entries_, {}, [](const auto& entry) { return entry.second.lastFrame; });
            if (oldest->second.lastFrame == frame_) break;
            bytes_ -= oldest->second.bytes;
            entries_.erase(oldest);
        }
        return bytes_ < before;
    }

    bool endFrame(std::size_t budgetBytes) {
        const bool dropped = dropTo(budgetBytes);
        ++frame_;
        return dropped;
    }

    void clear() {
        entries_.clear();
        bytes_ = 0;
    }

private:
    struct Entry {
        Value value;
        std::size_t bytes = 0;
        std::uint64_t lastFrame = 0;
    };

    std::unordered_map<std::uint64_t, Entry> entries_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
};

}  // namespace bullwark::platform
