#pragma once

#include <memory>
#include <string_view>

namespace bullwark {

/// Writes to standard output on another thread, so that a closed or unread pipe never blocks the caller. Text
/// that cannot be written is dropped.
class AsyncOutput {
public:
    AsyncOutput();
    /// Waits for pending text, with a short timeout.
    ~AsyncOutput();
    AsyncOutput(const AsyncOutput&) = delete;
    AsyncOutput& operator=(const AsyncOutput&) = delete;

    void write(std::string_view text);
    /// Waits for pending text, with no timeout.
    void flush() const;

private:
    struct Queue;
    std::shared_ptr<Queue>
        queue_;  ///< Shared with the thread, which may stay blocked until the process exits.
};

}  // namespace bullwark
