#include "bullwark/app/options.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>
#include <random>
#include <span>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "bullwark/app/modes.hpp"
#include "bullwark/app/state_json.hpp"
#include "bullwark/core/files.hpp"

namespace bullwark {
namespace {

constexpr int kMaxInt = std::numeric_limits<int>::max();

std::vector<std::string> namesOf(std::span<const ModeEntry> modes) {
    std::vector<std::string> names;
    for (const ModeEntry& mode : modes) {
        if (mode.level.empty()) names.emplace_back(mode.name);
    }
    return names;
}

/// Reads a number in base ten only. CLI11 would take a seed of 010 for eight.
template <class Number, class Target>
CLI::Option* addWhole(CLI::App& app, const std::string& name, Target& target, Number low, Number high,
                      const std::string& help) {
    const auto read = [=, &target](const std::string& text) {
        Number number{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{} || end != text.data() + text.size() || number < low || number > high) {
            throw CLI::ValidationError(
                name, fmt::format("'{}' is not a whole number from {} to {}", text, low, high));
        }
        target = number;
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* addPath(CLI::App& app, const std::string& name, std::optional<std::filesystem::path>& path,
                     const std::string& help) {
    const auto read = [name, &path](const std::string& text) {
        if (text.empty()) throw CLI::ValidationError(name, "the path is empty");
        path = fromUtf8(text);
    };
    return app.add_option_function<std::string>(name, read, help);
}

/// Unlike CLI::Range, it refuses "nan".
CLI::Validator between(double low, double high) {
    const auto check = [=](const std::string& text) {
        double number = 0;
        const bool fits = CLI::detail::lexical_cast(text, number) && number >= low && number <= high;
        return fits ? std::string() : fmt::format("'{}' is not a number from {} to {}", text, low, high);
    };
    return {check, ""};
}

void refuseWhatTheModeLacks(const Launch& launch, std::span<const ModeEntry> modes) {
    const ModeEntry& mode = *findMode(modes, launch.mode);
    if (launch.players > mode.maxPlayers)
        throw std::runtime_error(fmt::format("--players: {} is for one player", mode.name));
    if (launch.crowd && !mode.hasCrowd)
        throw std::runtime_error(fmt::format("--count: {} has no crowd to size", mode.name));

    if (findMode(modes, launch.mode, launch.level) != nullptr) return;
    if (!playsFiles(mode.name))
        throw std::runtime_error(fmt::format("--level: {} has no level '{}'", mode.name, launch.level));
    if (std::error_code error; !std::filesystem::exists(fromUtf8(launch.level), error)) {
        throw std::runtime_error(
            fmt::format("--level: {} has no level '{}', and there is no such file", mode.name, launch.level));
    }
}

void addRoundOptions(CLI::App& command, std::span<const ModeEntry> modes, Launch& launch) {
    command.fallthrough();
    command.add_option("MODE", launch.mode, "The game to start")
        ->required()
        ->check(CLI::IsMember(namesOf(modes)));
    addWhole(command, "--seed", launch.seed, Seed{0}, std::numeric_limits<Seed>::max(),
             "Fixes the field and all that follows");
    static const std::map<std::string, Bot> bots{
        {"idle", Bot::Idle}, {"good", Bot::Good}, {"shaky", Bot::Shaky}};
    const auto setBot = [&](const std::string& name) { launch.bot = bots.at(name); };
    command.add_option_function<std::string>("--bot", setBot, "Lets a bot play")->check(CLI::IsMember(bots));
    command.add_flag("--debug", launch.debug, "Starts with the debug view on");
    command.add_option("--level", launch.level, "The level, in a mode that has levels")
        ->type_name("NAME|FILE");
    addWhole(command, "--players", launch.players, 1, kMaxPlayers, "How many play, in a mode for several");
    addWhole(command, "--count", launch.crowd, 1, 100'000, "The size of the crowd, in a mode that has one");
}

void addSimOptions(CLI::App& sim, SimOptions& options) {
    addWhole(sim, "--ticks", options.ticks, 0, kMaxInt, "Stops at this step (default: an hour's worth)");
    addWhole(sim, "--every", options.every, 1, kMaxInt, "Also prints every Nth step");
    sim.add_option("--refresh", options.refreshHz, "Feeds the loop this display's frame times")
        ->type_name("HZ")
        ->check(between(1, 1000));
    addPath(sim, "--screenshot", options.screenshot, "Draws the last step")->type_name("FILE.png");
}

}  // namespace

Options parseOptions(std::vector<std::string> arguments) {
    Options options;
    options.launch.seed = std::random_device{}();
    herd::World unplayed;
    const std::vector<ModeEntry> modes = allModes(unplayed);

    CLI::App app("A blue bull pushes eggs and hatchlings to safety. With no command, opens the title.",
                 "bullwark");
    app.set_version_flag("--version", "Bullwark " BULLWARK_VERSION);
    app.require_subcommand(0, 1);
    addPath(app, "--user-dir", options.launch.profileFolder, "Keeps the profile in this folder")
        ->type_name("DIR");

    CLI::App& play = *app.add_subcommand("play", "Goes straight into a mode");
    addRoundOptions(play, modes, options.launch);
    play.add_option("--seconds", options.playSeconds, "Quits after so long, and prints the state")
        ->type_name("N")
        ->check(between(0, 1e6));

    CLI::App& sim =
        *app.add_subcommand("sim", "Plays a round with no window or sound, and prints its state as JSON");
    addRoundOptions(sim, modes, options.launch);
    addSimOptions(sim, options.sim);

    CLI::App& check =
        *app.add_subcommand("check", "Reads a Tiled map, and reports whether it is a playable level")
             ->fallthrough();
    addPath(check, "FILE", options.fileToCheck, "The map")->required();
    const CLI::App& levels = *app.add_subcommand("levels", "Lists the shipped levels")->fallthrough();

    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return {.command = Command::Print, .textToPrint = app.help()};
    } catch (const CLI::CallForVersion& version) {
        return {.command = Command::Print, .textToPrint = fmt::format("{}\n", version.what())};
    }
    if (levels.parsed()) return {.command = Command::Print, .textToPrint = levelsJson(modes)};
    if (!options.launch.mode.empty()) refuseWhatTheModeLacks(options.launch, modes);
    if (check.parsed()) options.command = Command::Check;
    if (sim.parsed()) options.command = Command::Sim;
    return options;
}

}  // namespace bullwark
