#include "bullwark/app/modes.hpp"

#include <functional>
#include <string>

#include <fmt/format.h>

#include "bullwark/burrow/burrow.hpp"
#include "bullwark/campaign/campaign.hpp"
#include "bullwark/core/files.hpp"
#include "bullwark/endless/endless.hpp"
#include "bullwark/gallery/gallery.hpp"
#include "bullwark/glade/glade.hpp"
#include "bullwark/herd/classic.hpp"
#include "bullwark/smoke/smoke_sea.hpp"
#include "bullwark/smoke/stages.hpp"
#include "bullwark/swarm/great_hatch.hpp"

namespace bullwark {
namespace {

std::string byLosses(const Record& record) {
    return fmt::format(words::kLostInTime, record.lost, clockTime(record.steps));
}
std::string byPoints(const Record& record) {
    return record.score == 1 ? std::string(words::kOnePoint) : fmt::format(words::kPoints, record.score);
}
std::string byTime(const Record& record) {
    return clockTime(record.steps);
}

std::string bySavedInTime(const Record& record) {
    return fmt::format(words::kSavedInTime, record.score, clockTime(record.steps));
}

std::string byShare(const Record& record) {
    return fmt::format(words::kShareSaved, record.score);
}

/// The maps that come with the game are known to be sound, so their images are not tried first.
Start trusting(Start start) {
    start.checkImage = {};
    return start;
}

ModeEntry campaignEntry(const words::Level& level) {
    const std::string file =
        fmt::format("maps/campaign/{}.tmx", level.name.empty() ? words::kLevels.front().name : level.name);
    return {.name = "campaign",
            .level = std::string(level.name),
            .title = std::string(level.title),
            .lobby = level.name.empty() ? Lobby::Chart : Lobby::None,
            .maxPlayers = kMaxPlayers,
            .ranksOnlyWins = true,
            .describe = byPoints,
            .start = [file](const Start& start) {
                return campaign::startLevel(start.assets / file, trusting(start));
            }};
}

/// With no room named, it is the whole game from the bookmark.
ModeEntry burrowEntry(const std::string& room = {}) {
    return {.name = "burrow",
            .level = room,
            .title = std::string(words::kBurrow),
            .card = room.empty() ? "burrow" : "",
            .music = "burrow",
            .lesson = words::kBurrowLesson,
            .lessonY = 686,
            .hasGate = room.empty(),
            .restartsFromBookmark = true,
            .describe = bySavedInTime,
            .start = [room](const Start& start) {
                return burrow::startBurrow(start.assets / "maps/burrow/room-01.tmx", room, trusting(start));
            }};
}

}  // namespace

std::vector<ModeEntry> allModes(herd::World& world) {
    std::vector<ModeEntry> modes{
        {.name = "classic",
         .title = std::string(words::kClassic),
         .music = "forest",
         .lesson = words::kClassicLesson,
         .hasGate = true,
         .describe = byLosses,
         .start = [&](const Start& start) { return herd::startClassic(world, start.seed); }},
        campaignEntry({"", words::kCampaign}),
        {.name = "endless",
         .title = std::string(words::kEndless),
         .card = "endless",
         .lesson = words::kHerdingLesson,
         .lessonY = 138,
         .lobby = Lobby::Seeds,
         .maxPlayers = kMaxPlayers,
         .ranksUnfinished = true,
         .describe = bySavedInTime,
         .start = endless::startEndless},
        {.name = "swarm",
         .title = std::string(words::kGreatHatch),
         .card = "swarm",
         .music = "swarm",
         .lesson = words::kSwarmLesson,
         .maxPlayers = kMaxPlayers,
         .hasCrowd = true,
         .describe = byShare,
         .start = swarm::startGreatHatch},
        burrowEntry(),
        {.name = "ravens",
         .title = std::string(words::kRavenWatch),
         .card = "ravens",
         .music = "ravens",
         .lesson = words::kRavensLesson,
         .hasGate = true,
         .drawsOwnPointer = true,
         .ranksUnfinished = true,
         .describe = byPoints,
         .start = std::bind_front(gallery::startGallery, gallery::Cast::Ravens)},
        {.name = "haunt",
         .title = std::string(words::kHaunt),
         .card = "haunt",
         .music = "haunt",
         .lesson = words::kHauntLesson,
         .hasGate = true,
         .drawsOwnPointer = true,
         .describe = byPoints,
         .start = std::bind_front(gallery::startGallery, gallery::Cast::Haunt)},
        {.name = "smoke",
         .title = std::string(words::kSmokeSea),
         .card = "smoke",
         .music = "smoke",
         .lesson = words::kSmokeLesson,
         .hasGate = true,
         .describe = byPoints,
         .start = std::bind_front(smoke::startSmokeSea, smoke::singleRound())},
        {.name = "smoke",
         .level = "voyage",
         .title = std::string(words::kVoyage),
         .card = "voyage",
         .music = "smoke",
         .lesson = words::kVoyageLesson,
         .describe = byPoints,
         .start = std::bind_front(smoke::startSmokeSea, smoke::voyage())},
        {.name = "glade",
         .title = std::string(words::kGlade),
         .card = "glade",
         .music = "glade",
         .lesson = words::kGladeLesson,
         .lessonY = 290,
         .describe = byTime,
         .start = glade::startGlade},
    };
    for (const words::Level& level : words::kLevels) modes.push_back(campaignEntry(level));
    constexpr int kRooms = 12;
    for (int room = 1; room <= kRooms; ++room) modes.push_back(burrowEntry(fmt::format("room-{:02}", room)));
    return modes;
}

bool playsFiles(std::string_view mode) {
    return mode == "burrow" || mode == "campaign";
}

ModeEntry entryForFile(std::string_view mode, const std::filesystem::path& file) {
    const bool isRoom = mode == "burrow";
    ModeEntry entry = isRoom ? burrowEntry(toUtf8(file)) : campaignEntry({toUtf8(file), ""});
    entry.isUserLevel = true;
    entry.title = toUtf8(file.stem());
    entry.card = isRoom ? "burrow" : "endless";
    if (!isRoom) entry.lesson = {words::kHerdingLesson.byMouseAndKeys, words::kHerdingLesson.byPad, ""};
    entry.start = [=](const Start& start) {
        return isRoom ? burrow::startBurrow(file, {}, start) : campaign::startLevel(file, start);
    };
    return entry;
}

}  // namespace bullwark
