#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include "support/catch.hpp"
#include "system/process.hpp"

using namespace bullwark;
using Json = nlohmann::json;

namespace {

// X key codes name a key's place, as a finger does, whatever the layout.
constexpr auto kC = "54";
constexpr auto kD = "40";
constexpr auto kR = "27";
constexpr auto kCapsLock = "66";

bool hasTools() {
    if (Process::isInstalled("Xvfb") && Process::isInstalled("xdotool") && Process::isInstalled("setxkbmap"))
        return true;
    WARN("SKIPPED: this test needs Xvfb, xdotool and setxkbmap");
    return false;
}

/// The real game in a real window, on a display of its own.
class Desktop {
public:
    Desktop()
        : server_(Words{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir",
                        folder_.path()}) {
        REQUIRE(waitUntil([&] { return !server_.lines().empty(); }));
    }

    std::string run(const Words& command) {
        Process tool(onDisplay(command));
        REQUIRE(tool.wait() == 0);
        return tool.out();
    }

    /// Makes the game's standard output go where a shell redirection says.
    void redirectOutput(const std::string& redirection) {
        shellCommand_ = R"(exec "$0" "$@" )" + redirection;
    }

    void launch(const Words& options) {
        Words command{"sh", "-c", shellCommand_, getExecutablePath(), "--user-dir", folder_.path()};
        command.insert(command.end(), options.begin(), options.end());
        game_ = std::make_unique<Process>(onDisplay(command));
    }

    /// Returns once the game is on the screen.
    void start(const Words& options) {
        launch(options);
        run({"timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Bullwark$",
             "mousemove", "600", "20"});
        REQUIRE(waitUntil([&] {
            const auto colours = coloursOnScreen();
            return std::unordered_set(colours.begin(), colours.end()).size() > 1000;
        }));
    }

    Json state() {
        const std::size_t printed = game_->lines().size();
        run({"xdotool", "key", kC});
        REQUIRE(waitUntil([&] { return game_->lines().size() > printed; }));
        return Json::parse(game_->lines().back());
    }

    bool bullReaches(Vec2 place) {
        return waitUntil([&] {
            const Json::array_t objects = state()["objects"];
            return std::ranges::any_of(objects, [&](const Json& object) {
                return object["kind"] == "player" && distance({object["x"], object["y"]}, place) < 1;
            });
        });
    }

    bool showsHitboxes() const {
        constexpr std::uint32_t kMint = 0xa8fff0;
        return std::ranges::count(coloursOnScreen(), kMint) > 2000;
    }

    Process& game() { return *game_; }
    const TempFolder& folder() const { return folder_; }

private:
    Words onDisplay(Words command) const {
        command.insert(command.begin(), {"env", "DISPLAY=:" + server_.lines().at(0), "SDL_VIDEODRIVER=x11",
                                         "SDL_AUDIODRIVER=dummy", "SDL_RENDER_DRIVER=software",
                                         "SDL_FRAMEBUFFER_ACCELERATION=0",
                                         "ASAN_OPTIONS=detect_leaks=0"});  // Xlib and D-Bus leak by design.
        return command;
    }

    /// One for each pixel. They end Xvfb's file.
    std::vector<std::uint32_t> coloursOnScreen() const {
        const std::string screen = readFile(folder_ / "Xvfb_screen0");
        std::vector<std::uint32_t> colours(1280UZ * 720);
        const std::size_t bytes = std::span{colours}.size_bytes();
        std::memcpy(colours.data(), &screen.at(screen.size() - bytes), bytes);
        for (std::uint32_t& colour : colours) colour &= 0xffffff;
        return colours;
    }

    TempFolder folder_;
    Process server_;
    std::unique_ptr<Process> game_;
    std::string shellCommand_ = R"(exec "$0" "$@")";
};

}  // namespace

TEST_CASE("The real window answers a click, D and R") {
    if (!hasTools()) return;
    Desktop desktop;
    const std::string layout = GENERATE("us", "ua", "fr");
    desktop.run({"setxkbmap", layout});
    desktop.start({"play", "classic", "--seed", "7"});

    desktop.run({"xdotool", "mousemove", "500", "300", "click", "1"});
    CHECK(desktop.bullReaches({500, 300}));

    CHECK_FALSE(desktop.showsHitboxes());
    desktop.run({"xdotool", "key", kCapsLock, kD});
    CHECK(waitUntil([&] { return desktop.showsHitboxes(); }));

    CHECK(desktop.state()["seed"] == 7);
    desktop.run({"xdotool", "key", kR});
    CHECK(desktop.state()["seed"] != 7);
    CHECK(desktop.game().stop(SIGTERM) == 0);
}

TEST_CASE("A resized window keeps the pointer true, and a drag ends outside it") {
    if (!hasTools()) return;
    Desktop desktop;
    desktop.start({"play", "classic", "--seed", "7"});
    desktop.run({"xdotool", "search", "--name", "^Bullwark$", "windowsize", "--sync", "800", "600"});
    REQUIRE(waitUntil([&] { return readFile(desktop.folder() / "profile.json").contains("800"); }));

    desktop.run({"xdotool", "mousemove", "450", "265", "click", "1"});
    CHECK(desktop.bullReaches({720, 304}));

    desktop.run({"xdotool", "mousedown", "1", "sleep", "0.3", "mousemove", "900", "20", "sleep", "0.3",
                 "mouseup", "1", "sleep", "0.3", "mousemove", "100", "400"});
    CHECK(desktop.bullReaches({1250, 290}));
}

TEST_CASE("A window stored on a larger display that is gone fits this one") {
    if (!hasTools()) return;
    Desktop desktop;
    writeFile(desktop.folder() / "profile.json",
              R"({"version": 1, "settings": {"window_width": 3840, "window_height": 2160}})");
    desktop.start({"play", "classic"});
    CHECK_THAT(desktop.run({"xdotool", "search", "--name", "^Bullwark$", "getwindowgeometry"}),
               mentions("1280x720"));
}

TEST_CASE("With --seconds, the window closes by itself and tells of its frames") {
    if (!hasTools()) return;
    Desktop desktop;
    desktop.launch({"play", "classic", "--seconds", "1"});
    REQUIRE(desktop.game().wait() == 0);
    const Json state = Json::parse(desktop.game().out());
    CHECK(state["frames"] > 0);
    CHECK(state["first_frame_ms"] > 0);
}

TEST_CASE("A moved window opens at the same position, unless its display is gone") {
    if (!hasTools()) return;
    Desktop desktop;
    const auto getGeometry = [&] {
        return desktop.run({"xdotool", "search", "--name", "^Bullwark$", "getwindowgeometry"});
    };
    writeFile(
        desktop.folder() / "profile.json",
        R"({"version": 1, "settings": {"window_width": 800, "window_height": 600, "window_x": 2000, "window_y": 50}})");
    desktop.start({"play", "classic"});
    CHECK_THAT(getGeometry(), mentions("Position: 240,60"));

    desktop.run({"xdotool", "search", "--name", "^Bullwark$", "windowmove", "--sync", "70", "10"});
    REQUIRE(
        waitUntil([&] { return readFile(desktop.folder() / "profile.json").contains(R"("window_x": 70)"); }));
    desktop.game().stop(SIGTERM);
    desktop.start({"play", "classic"});
    CHECK_THAT(getGeometry(), mentions("Position: 70,10"));
}

TEST_CASE("The game goes on after C when its standard output is closed, broken or unread") {
    if (!hasTools()) return;
    Desktop desktop;
    const std::string pipe = desktop.folder() / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    const std::string unread = fmt::format("3<>'{0}' >'{0}'", pipe);
    const std::array<std::string, 3> redirections{">&-", unread, unread + " 3<&-"};
    desktop.redirectOutput(redirections.at(GENERATE(0U, 1U, 2U)));
    desktop.start({"play", "classic"});
    // Sixty states are more than a pipe holds.
    desktop.run({"xdotool", "key", "--repeat", "60", "--repeat-delay", "40", kC});
    desktop.run({"xdotool", "key", kD});
    CHECK(waitUntil([&] { return desktop.showsHitboxes(); }));
    CHECK(desktop.game().stop(SIGTERM) == 0);
}
