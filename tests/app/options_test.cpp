#include "bullwark/app/options.hpp"

#include <string>
#include <vector>

#include "support/catch.hpp"

using namespace bullwark;
using Arguments = std::vector<std::string>;

TEST_CASE("No arguments open the title") {
    const Options options = parseOptions({});
    CHECK(options.command == Command::Play);
    CHECK(options.launch.mode.empty());
}

TEST_CASE("The options of sim are read") {
    const Options options = parseOptions({"sim", "classic", "--seed", "010", "--bot", "good", "--ticks",
                                          "600", "--every=60", "--refresh", "59.94", "--players", "1",
                                          "--screenshot", "a.png", "--debug", "--user-dir", "here"});
    CHECK(options.command == Command::Sim);
    CHECK(options.launch.seed == 10);
    CHECK(options.launch.bot == Bot::Good);
    CHECK(options.launch.debug);
    CHECK(options.launch.profileFolder == "here");
    CHECK(options.sim.ticks == 600);
    CHECK(options.sim.every == 60);
    CHECK(options.sim.refreshHz == Approx(59.94));
    CHECK(options.sim.screenshot == "a.png");
}

TEST_CASE("Help and version are text to print") {
    CHECK_THAT(parseOptions({"--help"}).textToPrint, mentions("sim"));
    CHECK_THAT(parseOptions({"sim", "--help"}).textToPrint, mentions("--refresh"));
    CHECK_THAT(parseOptions({"levels"}).textToPrint, mentions(R"({"mode":"smoke","level":"voyage"})"));
    CHECK_THAT(parseOptions({"--version"}).textToPrint, mentions("Bullwark 0."));
}

TEST_CASE("A mistake is named") {
    const auto [arguments, named] = GENERATE(table<Arguments, std::string>({
        {{"dance"}, "dance"},
        {{"sim"}, "MODE"},
        {{"sim", "chess"}, "chess"},
        {{"sim", "classic", "--seed", "-1"}, "--seed"},
        {{"sim", "classic", "--seed", "4294967296"}, "--seed"},
        {{"sim", "classic", "--ticks", "1.5"}, "--ticks"},
        {{"sim", "classic", "--every", "0"}, "--every"},
        {{"sim", "classic", "--refresh", "nan"}, "--refresh"},
        {{"sim", "classic", "--bot", "{}"}, "{}"},
        {{"sim", "classic", "--level", "one"}, "--level"},
        {{"sim", "classic", "--players", "2"}, "--players"},
        {{"play", "classic", "--count", "9"}, "--count"},
        {{"play", "classic", "--ticks", "9"}, "--ticks"},
    }));
    CHECK_THROWS_WITH(parseOptions(arguments), mentions(named));
}
