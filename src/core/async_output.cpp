#include "bullwark/core/async_output.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

#include "bullwark/core/files.hpp"

namespace bullwark {

struct AsyncOutput::Queue {
    std::mutex mutex;
    std::condition_variable drained;
    std::string pendingText;
    bool isWriting = false;

    void drain() {
        std::unique_lock lock(mutex);
        for (bool isWritable = true; isWritable && !pendingText.empty(); lock.lock()) {
            const std::string text = std::exchange(pendingText, {});
            lock.unlock();
            try {
                writeStandardOutput(text);
            } catch (const std::system_error&) {
                isWritable = false;
            }
        }
        pendingText.clear();
        isWriting = false;
        drained.notify_all();
    }
};

AsyncOutput::AsyncOutput() : queue_(std::make_shared<Queue>()) {}

AsyncOutput::~AsyncOutput() {
    std::unique_lock lock(queue_->mutex);
    queue_->drained.wait_for(lock, std::chrono::milliseconds{500}, [this] { return !queue_->isWriting; });
}

void AsyncOutput::write(std::string_view text) {
    constexpr std::size_t kMaxPendingBytes = 16'000'000;
    const std::scoped_lock lock(queue_->mutex);
    if (queue_->pendingText.size() > kMaxPendingBytes) return;
    queue_->pendingText += text;
    if (!std::exchange(queue_->isWriting, true)) std::thread(&Queue::drain, queue_).detach();
}

void AsyncOutput::flush() const {
    std::unique_lock lock(queue_->mutex);
    queue_->drained.wait(lock, [this] { return !queue_->isWriting; });
}

}  // namespace bullwark
