#include "bullwark/burrow/level.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/format.h>

#include "bullwark/burrow/level_validator.hpp"
#include "bullwark/burrow/room_reader.hpp"
#include "bullwark/core/files.hpp"
#include "bullwark/core/hash.hpp"
#include "bullwark/map/content_hash.hpp"
#include "bullwark/map/lint.hpp"
#include "bullwark/map/text.hpp"
#include "bullwark/map/tmx.hpp"

namespace bullwark::burrow {

namespace {

/// Reads rooms as doors lead to them.
class LevelLoader {
public:
    explicit LevelLoader(const CheckImage& checkImage) : checkImage_(checkImage) {}

    LoadedLevel load(const std::filesystem::path& firstRoom) {
        indexOf(firstRoom);
        std::vector<InspectedRoom> rooms;
        // Linking a room may add more of them.
        while (rooms.size() < entries_.size()) {
            Entry& entry = entries_[rooms.size()];
            for (std::size_t i = 0; i < entry.draft.links.size(); ++i)
                link(entry.draft.room.doors[i], entry.draft.links[i], entry, rooms.size());
            rooms.push_back({&entry.draft, &entry.inspection});
        }
        throwIfUnplayable();
        validateReachability(rooms);
        throwIfUnplayable();

        LoadedLevel level;
        Hasher hasher;
        for (const Entry& entry : entries_) {
            level.rooms.push_back(entry.draft.room);
            hasher.add(map::computeContentHash(entry.map));
        }
        level.report = {hasher.value(), collect(&map::Inspection::getWarnings)};
        return level;
    }

private:
    std::vector<std::string> collect(std::vector<std::string> (map::Inspection::*getLines)() const) const {
        std::vector<std::string> lines;
        for (const Entry& entry : entries_) lines.append_range((entry.inspection.*getLines)());
        return lines;
    }

    void throwIfUnplayable() const {
        std::vector<std::string> problems = collect(&map::Inspection::getProblems);
        if (!problems.empty())
            throw map::Unplayable(std::move(problems), collect(&map::Inspection::getWarnings));
    }

    struct Entry {
        explicit Entry(map::Map read)
            : map(std::move(read)), inspection(map), draft(readRoom(map, inspection)) {}

        map::Map map;
        map::Inspection inspection;
        RoomDraft draft;
    };

    std::size_t indexOf(const std::filesystem::path& file) {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (std::error_code error; std::filesystem::equivalent(entries_[i].map.file, file, error))
                return i;
        }
        if (entries_.size() == kMaxRooms)
            throw map::ReadError(fmt::format("a level has at most {} rooms", kMaxRooms));
        Entry& entry = entries_.emplace_back(map::readMap(file));
        entry.draft.room.art =
            std::make_shared<MapArt>(entry.map, kView.scale, entry.inspection, checkImage_);
        const std::filesystem::path directory = entries_.front().map.file.lexically_normal().parent_path();
        entry.draft.room.name =
            toUtf8(file.lexically_normal().lexically_proximate(directory).replace_extension());
        map::warnOfUnusedContent(entry.map, /*isRoom=*/true, entry.inspection);
        return entries_.size() - 1;
    }

    void link(Door& door, const RoomDraft::Link& link, Entry& from, std::size_t fromIndex) {
        if (door.locked && !std::ranges::contains(from.draft.room.things, Kind::Egg, &Thing::kind)) {
            from.inspection.complain(*link.door, "it is locked, and the room has no egg to open it");
        }
        try {
            door.room = link.start.empty() ? 0 : fromIndex;
            if (!link.file.empty()) {
                const bool isWhole = map::lowerCase(link.file).ends_with(".tmx");
                door.room =
                    indexOf(map::fileNamedBy(from.map.file, isWhole ? link.file : link.file + ".tmx"));
            }
        } catch (const map::ReadError& error) {
            from.inspection.complain(*link.door,
                                     fmt::format("it leads to a room that cannot be read: {}", error.what()));
            return;
        }
        const RoomDraft& target = entries_[door.room].draft;
        if (link.start.empty()) {
            door.arrival = target.room.start;
        } else if (target.starts.contains(link.start)) {
            door.arrival = target.starts.at(link.start);
        } else {
            from.inspection.complain(
                *link.door, fmt::format("the room {} has no start named {}", map::inQuotes(target.room.name),
                                        map::inQuotes(link.start)));
        }
    }

    const CheckImage& checkImage_;
    std::deque<Entry> entries_;  ///< A deque never moves them, and each inspection refers to its map.
};

}  // namespace

LoadedLevel loadLevel(const std::filesystem::path& firstRoom, const CheckImage& checkImage) {
    return LevelLoader(checkImage).load(firstRoom);
}

}  // namespace bullwark::burrow
