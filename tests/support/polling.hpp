#pragma once

#include <chrono>
#include <thread>

namespace bullwark {

/// Polls another thread or process. The timeout is only so that a broken game fails rather than hangs.
template <class Condition>
bool waitUntil(Condition isTrue) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!isTrue()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

}  // namespace bullwark
