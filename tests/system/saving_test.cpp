#include <array>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <thread>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include "bullwark/core/random.hpp"
#include "bullwark/ui/profile_store.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "system/process.hpp"

using namespace bullwark;
namespace fs = std::filesystem;

namespace {

Profile scoring(int score, const std::string& mode = "classic") {
    return {.bests = {{mode, {{score, 0, 1}}}}};
}

int bestIn(const TempFolder& folder, const std::string& mode = "classic") {
    ProfileStore store(folder.path());
    REQUIRE(store.takeNotice().empty());
    return store.profile().bests.at(mode).at(0).score;
}

/// Makes one system call fail with `error` for the rest of this process.
bool failSystemCall(std::uint32_t number, std::uint32_t error) {
    std::array<sock_filter, 4> instructions{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                             {BPF_JMP | BPF_JEQ, 0, 1, number},
                                             {BPF_RET, 0, 0, SECCOMP_RET_ERRNO | error},
                                             {BPF_RET, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog program{instructions.size(), instructions.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

/// Tries a save in a child process that `hinder` has handicapped, and returns the notice for the player.
std::string noticeOfSave(const TempFolder& folder, const std::function<bool()>& hinder) {
    Process saver([&] {
        ProfileStore store(folder.path());
        if (!hinder()) return 1;
        store.save(scoring(2));
        const std::string notice = store.takeNotice();
        return write(STDOUT_FILENO, notice.data(), notice.size()) > 0 ? 0 : 1;
    });
    REQUIRE(saver.wait() == 0);
    return saver.out();
}

}  // namespace

TEST_CASE("Killing the game during a save loses no earlier progress") {
    const TempFolder folder;
    ProfileStore(folder.path()).save(scoring(1));
    Random random(6);
    for (int kill = 0; kill < 200; ++kill) {
        const int previousBest = bestIn(folder);
        // It prints one byte for each completed save.
        Process saver([&]() -> int {
            ProfileStore store(folder.path());
            for (int score = previousBest + 1;; ++score) {
                store.save(scoring(score));
                writeStandardOutput(".");
            }
        });
        REQUIRE(waitUntil([&] { return !saver.out().empty(); }));
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(5'000)));
        saver.stop(SIGKILL);
        REQUIRE(bestIn(folder) >= previousBest + std::ssize(saver.out()));
    }
}

TEST_CASE("Saving works on a file system without locks") {
    const TempFolder folder;
    Process saver([&] {
        if (!failSystemCall(SYS_flock, ENOLCK)) return 1;
        ProfileStore store(folder.path());
        store.save(scoring(2));
        return store.isBehind() ? 1 : 0;
    });
    REQUIRE(saver.wait() == 0);
    CHECK(bestIn(folder) == 2);
}

TEST_CASE("Frames go on while a save waits for another process's lock") {
    const TempFolder folder;
    Driver driver({.mode = "classic", .profileFolder = folder.path()});
    {
        const FileLock lock(folder / "profile.lock");
        driver.tap(Key::F);
        driver.wait(60);
        // A save on this thread would have timed out.
        CHECK_FALSE(driver.shows("Could not save"));
        CHECK_FALSE(fs::exists(folder / "profile.json"));
    }
    CHECK(driver.stepUntil([&] { return fs::exists(folder / "profile.json"); }));
}

TEST_CASE("A profile that is a symbolic link stays one, and its target is written") {
    const TempFolder folder;
    const TempFolder elsewhere;
    const fs::path target = elsewhere / "profile.json";
    fs::create_symlink(target.lexically_relative(folder.path()), folder / "profile.json");
    SECTION("the target does not exist yet") {}
    SECTION("the target is damaged") {
        writeFile(target, "{");
    }
    SECTION("the target is private") {
        ProfileStore(elsewhere.path()).save(scoring(1));
        fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write);
        ProfileStore(folder.path()).save(scoring(2));
        CHECK(fs::status(target).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }
    ProfileStore(folder.path()).save(scoring(3));
    CHECK(fs::is_symlink(folder / "profile.json"));
    CHECK(bestIn(elsewhere) == 3);
}

TEST_CASE("Two processes that save at the same time keep each other's progress") {
    const TempFolder folder;
    const auto saveMany = [&](int offset) {
        for (int i = 0; i < 20; ++i) ProfileStore(folder.path()).save(scoring(7, std::to_string(offset + i)));
        return 0;
    };
    Process first([&] { return saveMany(0); });
    Process second([&] { return saveMany(20); });
    REQUIRE(first.wait() + second.wait() == 0);
    CHECK(ProfileStore(folder.path()).profile().bests.size() == 40);
}

TEST_CASE("When a save fails, the last good progress survives and the player is told") {
    const TempFolder folder;
    ProfileStore(folder.path()).save(scoring(1));

    SECTION("a full disk") {
        fs::create_symlink("/dev/full", folder / "profile.json.new");
        CHECK_THAT(noticeOfSave(folder, [] { return true; }), mentions("No space left"));
    }
    SECTION("a disk that fills half way through") {
        const auto limitFiles = [] {
            const rlimit limit{100, 100};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0;
        };
        CHECK_THAT(noticeOfSave(folder, limitFiles), mentions("Could not save"));
    }
    SECTION("a read-only folder") {
        constexpr uid_t kNobody = 65534;  // Root may write anywhere.
        fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::remove);
        CHECK_THAT(noticeOfSave(folder, [] { return geteuid() != 0 || setuid(kNobody) == 0; }),
                   mentions("Permission denied"));
        fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::add);
    }
    CHECK(bestIn(folder) == 1);
}
