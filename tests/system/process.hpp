#pragma once

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <sstream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/files.hpp"
#include "support/polling.hpp"

namespace bullwark {

using Words = std::vector<std::string>;

/// A child process with its output kept. It is ended with this object.
class Process {
public:
    /// Runs `body` in a fork, and exits with what it returns.
    explicit Process(const std::function<int()>& body) : id_(fork()) {
        if (id_ != 0) return;
        dup2(creat((folder_ / "out").c_str(), 0600), STDOUT_FILENO);
        dup2(creat((folder_ / "err").c_str(), 0600), STDERR_FILENO);
        _exit(body());
    }

    explicit Process(Words command)
        : Process([&] {
              std::vector<char*> arguments(command.size() + 1);
              std::ranges::transform(command, arguments.begin(),
                                     [](std::string& word) { return word.data(); });
              execvp(arguments[0], arguments.data());
              return kNotFound;
          }) {}

    ~Process() { stop(SIGTERM); }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Returns the exit code, or -1 after a signal.
    int wait() {
        if (id_ > 0) waitpid(std::exchange(id_, 0), &status_, 0);
        return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
    }

    int stop(int signal) {
        if (id_ > 0) kill(id_, signal);
        return wait();
    }

    std::string out() const { return readFile(folder_ / "out"); }
    std::string err() const { return readFile(folder_ / "err"); }

    Words lines() const {
        Words lines;
        std::istringstream text(out());
        for (std::string line; std::getline(text, line) && !text.eof();) lines.push_back(line);
        return lines;
    }

    static bool isInstalled(const std::string& program) {
        return Process(Words{program, "-help"}).wait() != kNotFound;
    }

private:
    static constexpr int kNotFound = 127;

    TempFolder folder_;
    pid_t id_;
    int status_ = 0;
};

}  // namespace bullwark
