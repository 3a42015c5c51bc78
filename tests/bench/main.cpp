#include <iostream>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "scene.hpp"

int main(int argc, char* argv[]) try {
    using namespace bullwark;
    Seed seed = 1;
    std::vector<int> counts{100, 1'000, 10'000, 100'000};
    std::vector<std::string> engines{"bullwark", "box2d", "chipmunk"};

    CLI::App app("Prints timings as lines of JSON. With no command, it runs both.", "bullwark_bench");
    app.add_option("--seed", seed);
    CLI::App& solver =
        *app.add_subcommand("solver", "The circle solver beside Box2D and Chipmunk")->fallthrough();
    solver.add_option("--count", counts, "How many circles")->check(CLI::Range(1, 1'000'000));
    solver.add_option("--engine", engines)->check(CLI::IsMember(engines));
    const CLI::App& modes =
        *app.add_subcommand("modes", "The step and draw time of every mode and level")->fallthrough();
    CLI11_PARSE(app, argc, argv);

    if (modes.parsed() || !solver.parsed()) bench::benchModes(seed);
    if (solver.parsed() || !modes.parsed()) bench::benchSolver(seed, counts, engines);
} catch (const std::exception& error) {
    std::cerr << "bullwark_bench: " << error.what() << '\n';
    return 2;
}
