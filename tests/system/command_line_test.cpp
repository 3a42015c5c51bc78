#include <algorithm>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/maps.hpp"
#include "system/process.hpp"

using namespace bullwark;
using Json = nlohmann::json;
namespace fs = std::filesystem;

namespace {

std::vector<Json> simulate(Words options) {
    options.insert(options.begin(), {getExecutablePath(), "sim", "classic", "--seed", "7"});
    Process game(options);
    REQUIRE(game.wait() == 0);
    std::vector<Json> states;
    for (const std::string& line : game.lines()) states.push_back(Json::parse(line));
    return states;
}

void checkRefuses(const Words& command, const std::string& cause) {
    Process game(command);
    CHECK(game.wait() == 2);
    CHECK(game.out().empty());
    CHECK(std::ranges::count(game.err(), '\n') == 1);
    CHECK_THAT(game.err(), mentions(cause));
}

}  // namespace

TEST_CASE("sim prints the state as one line of JSON") {
    const auto states = simulate({"--ticks", "600"});
    REQUIRE(states.size() == 1);
    const Json& state = states[0];
    CHECK(state["mode"] == "classic");
    CHECK(state["seed"] == 7);
    CHECK(state["tick"] == 600);
    CHECK(state["outcome"] == "playing");
    CHECK(state["hash"].get<std::string>().size() == 16);
    const Json player{{"id", 0}, {"kind", "player"}, {"x", 640}, {"y", 360}, {"r", 30}};
    CHECK(std::count(state["objects"].begin(), state["objects"].end(), player) == 1);
}

TEST_CASE("sim stops at the end of the round, and prints every Nth step once") {
    const auto states = simulate({"--bot", "good", "--every", "1000"});
    REQUIRE(states.size() == 4);
    CHECK(states[2]["tick"] == 3000);
    CHECK(states[3]["outcome"] == "won");
    CHECK(states[3]["score"] == 30);
    CHECK(simulate({"--ticks", "20", "--every", "10"}).size() == 2);
}

TEST_CASE("The state after 3,000 steps is the same at every refresh rate") {
    const std::string bot = GENERATE("idle", "good");
    const auto expected = simulate({"--bot", bot, "--ticks", "3000"});
    CHECK(expected.at(0)["tick"] == 3000);
    for (const auto* hertz : {"30", "60", "75", "144", "240"}) {
        CHECK(simulate({"--bot", bot, "--ticks", "3000", "--refresh", hertz}) == expected);
    }
}

TEST_CASE("A mistake gets one line and exit code 2") {
    checkRefuses({getExecutablePath(), "sim", "che\nss"}, "ss");
    checkRefuses({getExecutablePath(), "sim", "classic", "--ticks", "1", "--screenshot", "/no/such/a.png"},
                 "/no/such/a.png");
}

TEST_CASE("The game finds its assets from any folder and through a link, and says where it looked") {
    const TempFolder installed;
    const TempFolder elsewhere;
    fs::copy_file(getExecutablePath(), installed / "bullwark");
    fs::create_symlink(installed / "bullwark", elsewhere / "link");
    const Words command{"env",     "-C", elsewhere.path(), "./link",    "sim", "classic",
                        "--ticks", "1",  "--screenshot",   "знімок.png"};
    checkRefuses(command, installed / "assets");

    fs::create_directory_symlink(getAssetsDirectory(), installed / "assets");
    CHECK(Process(command).wait() == 0);
    CHECK(fs::file_size(elsewhere / "знімок.png") > 100'000);
}

TEST_CASE("Output that cannot be written gives a message and exit code 2") {
    const std::string redirection = GENERATE(">/dev/full", ">&-");
    const auto checkFails = [&](const Words& arguments) {
        Words command{"sh", "-c", R"("$0" "$@" )" + redirection, getExecutablePath()};
        command.append_range(arguments);
        checkRefuses(command, "cannot write to standard output");
    };
    checkFails({"sim", "classic", "--ticks", "1"});
    checkFails({"check", getAssetsDirectory() / "maps/starters/room.tmx"});
    checkFails({"levels"});
    checkRefuses({getExecutablePath(), "sim", "classic", "--ticks", "1", "--screenshot", "/dev/full"},
                 "No space left");
}

TEST_CASE("The process serial number that macOS may pass is ignored") {
    Process game(Words{getExecutablePath(), "-psn_0_12345", "levels"});
    CHECK(game.wait() == 0);
}

TEST_CASE("check lists warnings, which leave its exit code alone") {
    const MapFolder directory;
    Process game(Words{getExecutablePath(), "check",
                       directory.save(makeField(properties({{"qouta", "5"}}) + makeNest()))});
    REQUIRE(game.wait() == 0);
    const Json report = Json::parse(game.out());
    CHECK(report["problems"].empty());
    CHECK_THAT(report["warnings"].at(0).get<std::string>(), mentions("did you mean 'quota'?"));
}
