#include "bullwark/campaign/effects.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "bullwark/campaign/bull.hpp"
#include "bullwark/campaign/perks.hpp"
#include "bullwark/herd/effects.hpp"
#include "bullwark/herd/sounds.hpp"

namespace bullwark::campaign {

namespace {

constexpr Vec2 kChest{0, -34};

void addEffect(Particles& particles, const Deed& deed) {
    const Vec2 at = deed.at;
    const auto flash = [&](std::string_view clip, int life) {
        particles.add({.clip = clip, .origin = at + kChest, .life = life, .isFlash = true});
    };
    switch (deed.kind) {
        case DeedKind::Dashed:
        case DeedKind::Squelched: particles.raiseDust(at, deed.kind == DeedKind::Dashed ? 8 : 1, 34); break;
        case DeedKind::Crashed:
        case DeedKind::Thudded:
        case DeedKind::Bowled:
            flash("fx/bump", 14);
            particles.raiseDust(at, 6, 40);
            break;
        case DeedKind::Bellowed:
            particles.add({.clip = "fx/bellow", .origin = at, .life = 24, .layer = Layer::Ground});
            break;
        case DeedKind::Quaked:
            particles.add(
                {.clip = "fx/bellow", .origin = at, .life = 14, .layer = Layer::Ground, .playedShare = 0.4F});
            particles.raiseDust(at, 12, kQuakeRadius * 0.6F);
            break;
        case DeedKind::Erupted: particles.toss("fx/clod", at, 8, 380); break;
        case DeedKind::Splashed:
            particles.add({.clip = "fx/splash", .origin = at, .life = 22, .layer = Layer::Ground});
            break;
        case DeedKind::Shielded: particles.toss("shell/shard", at + kChest * 2, 5, 300); break;
        case DeedKind::Freed:
        case DeedKind::Thawed: flash("fx/pop", 18); break;
        case DeedKind::Routed:
            particles.add({.clip = "fx/puff", .origin = at + kChest, .life = 26, .scale = 0.6F});
            particles.toss("fx/leaf/1", at + kChest, 4, 300);
            break;
        case DeedKind::BossHurt:
            flash("fx/pop", 18);
            particles.toss("fx/clod", at + kChest * 3, 12, 520);
            break;
        default: break;
    }
}

}  // namespace

void addEffects(World& world) {
    herd::addEffects(world);
    for (const Deed& deed : world.deeds) addEffect(world.particles, deed);
    for (const Bull& bull : world.bulls) {
        if (bull.move == Move::Dash || (bull.move == Move::WindUp && world.tick % 6 == 0))
            world.particles.raiseDust(bull.body.at - bull.heading * 30, 1, 20);
    }
}

void addCues(const World& world, Cues& cues) {
    // By deed.
    constexpr std::array<std::string_view, 29> kSounds{
        "windup",  "charge", "knock",   "bowl",  "bellow",     "thud", "croak", "lash",   "creak", "rumble",
        "erupt",   "wail",   "chitter", "caw",   "roar",       "gulp", "spit",  "shield", "rout",  "splash",
        "squelch", "skid",   "boing",   "plate", "portcullis", "snap", "thaw",  "thud",   "boom"};
    static_assert(kSounds.size() == static_cast<std::size_t>(DeedKind::BossHurt) + 1);

    const FieldView view = world.viewFrom(world.camera);
    herd::addCues(world, cues, view);
    for (const Deed& deed : world.deeds)
        cues.push_back({kSounds.at(std::to_underlying(deed.kind)), panAt(view.toScreen(deed.at))});
}

}  // namespace bullwark::campaign
