#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace bullwark {

// On Windows a path made from a plain string is read in the old code page, and non-Latin names are lost.
std::filesystem::path fromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

/// Follows symbolic links, also to a target that does not exist. Throws std::system_error for a cycle.
std::filesystem::path resolveSymlinks(std::filesystem::path path);

/// Replaces a file atomically: a crash or power cut leaves the old text or the new. A symbolic link's target
/// is replaced, and keeps its permissions. Concurrent writers need a `FileLock`, or each its own
/// `temporarySuffix`. Throws std::system_error.
void replaceFile(const std::filesystem::path& path, std::string_view text,
                 std::string_view temporarySuffix = ".new");

/// Unbuffered, so that no write error is missed. Throws std::system_error.
void writeStandardOutput(std::string_view text);

/// An exclusive lock between processes. The system releases it when its holder dies.
class FileLock {
public:
    /// Throws std::system_error if the file cannot be created, or if another process holds it past the
    /// timeout.
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False on a file system that does not support locks.
    bool isHeld() const { return isHeld_; }

private:
    int descriptor_ = -1;
    bool isHeld_ = true;
};

}  // namespace bullwark
