#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "bullwark/campaign/ground.hpp"
#include "bullwark/campaign/perks.hpp"
#include "bullwark/campaign/props.hpp"
#include "bullwark/campaign/view.hpp"
#include "bullwark/draw/easing.hpp"
#include "bullwark/herd/flock_view.hpp"

namespace bullwark::campaign {

namespace {

constexpr Vec2 kPatchSize{400, 260};  // As it is baked.
constexpr float kTallReveals = 0.1F;

std::string_view regionOf(const World& world) {
    return kRegionNames.at(std::to_underlying(world.level->region));
}

/// It is painted into the map's ground, and so is lit with it.
std::vector<Decal> makeTerrainDecals(const Atlas& atlas, const World& world) {
    std::vector<Decal> decals;
    decals.reserve(world.level->patches.size());
    for (const auto& [surface, box, axis] : world.level->patches) {
        decals.push_back({&atlas.still("ground/{}", surface == Surface::Mud ? "mud" : "ice"),
                          box.centre(),
                          {box.width() / kPatchSize.x, box.height() / kPatchSize.y},
                          axis});
    }
    for (const auto& [part, spacing] : {std::pair{"bank", 64.0F}, std::pair{"water", 40.0F}}) {
        for (const Stream& stream : world.level->streams) {
            const Frame& frame = atlas.still("{}/{}", regionOf(world), part);
            forEachAlong(stream.bed.from, stream.bed.to, spacing,
                         [&](Vec2 at, int) { decals.push_back({&frame, at}); });
        }
    }
    return decals;
}

void drawRipples(Canvas& canvas, const World& world, float seconds) {
    const Clip& clip = canvas.atlas().clip("stream/ripple");
    for (const auto& [position, velocity, phase] : world.level->scenery.ripples) {
        const float life = std::fmod(seconds + phase, 1.0F);
        canvas.add(clip.atShare(life), position + velocity * (life - 0.5F));
    }
}

void drawFlatProp(Canvas& canvas, const World& world, const Prop& prop, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    const float busy = now.secondsSince(prop.busyTick);
    if (prop.kind == PropKind::Brazier) canvas.add(atlas.still("prop/warmth"), prop.body.at);
    if (prop.kind == PropKind::Plate) {
        const std::size_t gate = gateOf(world, prop);
        canvas.add(atlas.clip("prop/plate").nth(isOpen(world, gate) ? 1 : 0), prop.body.at);
        const int left = world.gateOpenUntil[gate] - world.tick;
        if (left > 0 && busy > 0.1F) {
            canvas.add(atlas.clip("marker/hatch")
                           .atShare(static_cast<float>(left) /
                                    static_cast<float>(world.level->gates[gate].holdSteps + 2)),
                       prop.body.at);
        }
    }
    if (prop.kind == PropKind::Pod) {
        const int frame = static_cast<int>(busy * 14);
        const int chewing = frame < 4 ? frame : 4 + frame % 4;
        canvas.add(atlas.clip("prop/pod").nth(busy < secondsIn(kChewSteps) ? chewing : 0), prop.body.at);
    }
}

const Frame* getObstacleFrame(const Atlas& atlas, const Level& level, const PropPlan& plan) {
    constexpr int kClassicLooks = 12;
    if (plan.objectFrame) return level.art->getObjectFrame(*plan.objectFrame);
    const Region region = plan.region.value_or(level.region);
    if (region == Region::Forest && plan.look % 16 < kClassicLooks)
        return &atlas.still("obstacle/{}", plan.look % 16);
    return &atlas.clip("{}/obstacle", kRegionNames.at(std::to_underlying(region))).nth(plan.look);
}

/// Null for one that lies flat.
const Frame* frameOf(const Atlas& atlas, const World& world, const Prop& prop, const Moment& now) {
    switch (prop.kind) {
        case PropKind::Obstacle: return getObstacleFrame(atlas, *world.level, world.level->props[prop.plan]);
        case PropKind::Boulder: {
            const Vec2 at = now.placeOf(prop.body);
            return &atlas.clip("prop/boulder").afterWalking(at.x + at.y / 2);
        }
        case PropKind::Log:
            return &atlas.clip("prop/log")
                        .nth(
                            static_cast<int>(std::lround(std::atan2(prop.axis.y, prop.axis.x) / kTurn * 32)) +
                            32);
        case PropKind::Cap: {
            const float share = now.secondsSince(prop.busyTick) / 0.35F;
            return &atlas.clip("prop/cap").atShare(share < 1 ? share : 0);
        }
        case PropKind::Brazier: return &atlas.clip("prop/brazier").loopedAt(now.seconds());
        case PropKind::Stone: return &atlas.clip("prop/stone").nth(isWhole(world, prop) ? 0 : 1);
        case PropKind::Plate:
        case PropKind::Pod: break;
    }
    return nullptr;
}

/// For what never moves. The beach has no map, and so no lights.
void standLit(Canvas& canvas, const Level& level, Standing standing) {
    Sprite& sprite = standing.sprite;
    if (level.art && canvas.shows(sprite))
        sprite.frame = &canvas.tinted(*sprite.frame, tintAt(level.art->behind().lighting(), sprite.at));
    canvas.stand(standing);
}

}  // namespace

void drawGround(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    const Level& level = *world.level;
    canvas.drawGround({level.art, &level.art->behind()}, level.scenery.terrainHash,
                      [&] { return makeTerrainDecals(atlas, world); });
    drawRipples(canvas, world, now.seconds());
    for (const Vec2 haven : level.scenery.havens)
        canvas.add(atlas.still("{}/haven/glow", regionOf(world)), haven);
    for (const Nest& nest : level.nests) canvas.add(atlas.still("{}/nest", regionOf(world)), nest.at);
    for (const Lair& lair : level.lairs) {
        if (lair.kind <= FoeKind::Ghost) canvas.add(atlas.still("{}/lair", regionOf(world)), lair.at);
    }
    for (const Prop& prop : world.props) drawFlatProp(canvas, world, prop, now);
    for (const Trail& trail : world.trails) {
        canvas.add(Sprite{
            .frame =
                &atlas.clip("fx/{}", trail.burns ? "ember" : "frost").loopedAt(now.secondsSince(trail.tick)),
            .at = trail.at,
            .opacity = ramp(secondsIn(kTrailSteps) - now.secondsSince(trail.tick), 0, 0.5F)});
    }
}

void standScenery(Canvas& canvas, const World& world, const Moment& now) {
    const Atlas& atlas = canvas.atlas();
    const Level& level = *world.level;
    const bool onBeach = level.region == Region::Beach;
    const Clip& clumps = atlas.clip("{}/{}", regionOf(world), onBeach ? "rock" : "wall");
    for (const auto& [position, depth, variantIndex] : level.scenery.wallClumps) {
        const Frame& clump = clumps.nth(variantIndex);
        // The beach's rocks are baked for the screen, and everything else for the field.
        standLit(
            canvas, level,
            {{onBeach ? &canvas.resized(clump, uniform(1 / level.viewScale)) : &clump, position}, depth});
    }
    const Clip& posts = atlas.clip("prop/gate");
    for (const auto& [position, gateIndex] : level.scenery.gatePosts) {
        const float sunkFraction = world.gateSunk[gateIndex];
        canvas.stand({{&posts.atShare(sunkFraction), position}, position.y - 60 * sunkFraction});
    }
    for (const Vec2 haven : level.scenery.havens) {
        const Vec2 doorstep = haven - Vec2{0, 24};
        if (!onBeach)
            canvas.stand({{&atlas.still("{}/haven", regionOf(world)), doorstep}, doorstep.y - 20, 0.02F});
    }
    for (const Prop& prop : world.props) {
        const Frame* frame = frameOf(atlas, world, prop, now);
        if (frame == nullptr) continue;
        const Vec2 at = now.placeOf(prop.body);
        const float grown =
            prop.body.bornTick == 0 ? 1 : overshoot(ramp(now.secondsSince(prop.body.bornTick), 0, 0.3F));
        const Sprite sprite{frame, at, herd::squashOf(prop.body, now, 0.08F) * grown};
        if (prop.kind == PropKind::Obstacle) {
            standLit(canvas, level, {sprite, at.y, kTallReveals});
        } else {
            canvas.stand({sprite, at.y, 1, !isRooted(prop.kind)});
        }
    }
}

}  // namespace bullwark::campaign
