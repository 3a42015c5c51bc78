#include "bullwark/core/files.hpp"

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace bullwark {
namespace {

namespace fs = std::filesystem;

// The standard library can neither flush a file to the disk nor lock one.
#ifdef _WIN32
int openEmpty(const fs::path& path) {
    return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_TRUNC | _O_BINARY, _S_IREAD | _S_IWRITE);
}
auto writeSome(int file, std::string_view text) {
    return _write(file, text.data(), static_cast<unsigned>(text.size()));
}
bool flushToDisk(int file) {
    return _commit(file) == 0;
}
bool tryLock(int file) {
    return _locking(file, _LK_NBLCK, 1) == 0;
}
void closeFile(int file) {
    _close(file);
}
int getStandardOutput() {
    return _fileno(stdout);
}
#else
int openEmpty(const fs::path& path) {
    return open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
}
auto writeSome(int file, std::string_view text) {
    return write(file, text.data(), text.size());
}
bool flushToDisk(int file) {
    return fsync(file) == 0;
}
bool tryLock(int file) {
    return flock(file, LOCK_EX | LOCK_NB) == 0;
}
void closeFile(int file) {
    close(file);
}
int getStandardOutput() {
    return STDOUT_FILENO;
}
#endif

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// On failure the cause is in `errno`.
bool writeAll(int file, std::string_view text) {
    while (!text.empty()) {
        const auto byteCount = writeSome(file, text);
        if (byteCount >= 0) {
            text.remove_prefix(static_cast<std::size_t>(byteCount));
        } else if (errno == EAGAIN || errno == EINTR) {
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        } else {
            return false;
        }
    }
    return true;
}

std::error_code writeDurably(const fs::path& path, std::string_view text) {
    const int file = openEmpty(path);
    if (file < 0) return lastError();
    const std::error_code error = writeAll(file, text) && flushToDisk(file) ? std::error_code{} : lastError();
    closeFile(file);
    return error;
}

}  // namespace

fs::path fromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path resolveSymlinks(fs::path path) {
    constexpr int kMaxLinkCount = 40;
    for (int linkCount = 0; fs::is_symlink(path); ++linkCount) {
        if (linkCount == kMaxLinkCount)
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void replaceFile(const fs::path& path, std::string_view text, std::string_view temporarySuffix) {
    const fs::path target = resolveSymlinks(path);
    const fs::path temporary = fs::path(target) += temporarySuffix;
    std::error_code ignored;
    std::error_code error = writeDurably(temporary, text);
    if (const fs::file_status status = fs::status(target, ignored); !error && fs::exists(status))
        fs::permissions(temporary, status.permissions(), ignored);
    if (!error) fs::rename(temporary, target, error);
    if (error) {
        fs::remove(temporary, ignored);
        throw std::system_error(error);
    }
}

void writeStandardOutput(std::string_view text) {
    if (!writeAll(getStandardOutput(), text))
        throw std::system_error(lastError(), "cannot write to standard output");
}

FileLock::FileLock(const fs::path& path) : descriptor_(openEmpty(path)) {
    using namespace std::chrono_literals;
    if (descriptor_ < 0) throw std::system_error(lastError());
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    while (!tryLock(descriptor_)) {
        // These mean that another process holds the lock. Any other error means that locks are unsupported.
        if (errno != EWOULDBLOCK && errno != EACCES && errno != EINTR) {
            isHeld_ = false;
            return;
        }
        if (std::chrono::steady_clock::now() > deadline) {
            closeFile(descriptor_);
            throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
        }
        std::this_thread::sleep_for(2ms);
    }
}

FileLock::~FileLock() {
    closeFile(descriptor_);
}

}  // namespace bullwark
