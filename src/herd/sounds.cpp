#include "bullwark/herd/sounds.hpp"

#include <string_view>

namespace bullwark::herd {
namespace {

std::string_view soundOf(EventKind kind) {
    switch (kind) {
        case EventKind::Began: return "snort";
        case EventKind::Targeted: return "point";
        case EventKind::Footfall: return "step";
        case EventKind::Laid: return "lay";
        case EventKind::Cracked: return "crack";
        case EventKind::Hatched: return "hatch";
        case EventKind::Frightened: return "squeak";
        case EventKind::Saved: return "rescue";
        case EventKind::Eaten: return "gulp";
        case EventKind::Nudged: return "nudge";
        case EventKind::Bumped: return "bump";
        case EventKind::ShovedToadskin: return "shove";
        case EventKind::ShovedBarkskin: return "knock";
        case EventKind::Warned: break;
    }
    return "warn";
}

/// The variants of "rescue" are a scale. A long run climbs it, and then plays about on its top notes.
int noteOf(int run) {
    constexpr int kNotes = 8;
    constexpr int kTopNotes = 3;
    return run < kNotes ? run : kNotes - kTopNotes + (run - kNotes) % kTopNotes;
}

}  // namespace

void addCues(const Pasture& pasture, Cues& cues, FieldView view) {
    for (const Event& event : pasture.events) {
        Cue cue{soundOf(event.kind), panAt(view.toScreen(event.at))};
        if (event.kind == EventKind::Saved) cue.variant = noteOf(pasture.lastRescue.run);
        cues.push_back(cue);
        if (event.kind == EventKind::Eaten) cues.push_back({"loss", cue.pan});
    }
}

}  // namespace bullwark::herd
