#include "bullwark/campaign/level.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/field_validator.hpp"
#include "bullwark/core/step_clock.hpp"
#include "bullwark/map/content_hash.hpp"
#include "bullwark/map/lint.hpp"
#include "bullwark/map/text.hpp"
#include "bullwark/map/tmx.hpp"

namespace bullwark::campaign {

namespace {

constexpr std::size_t kMostParts = 600;
constexpr float kMaxSilentShift = 16;
constexpr float kMaxMarkerSize = 250;
constexpr std::array<std::string_view, 10> kFieldClasses{"start",  "haven", "nest", "wall",  "gate",
                                                         "stream", "mud",   "ice",  "light", "shadow"};
constexpr std::array kWeapons{std::pair{FoeKind::ToadKing, PropKind::Boulder},
                              std::pair{FoeKind::Elder, PropKind::Stone},
                              std::pair{FoeKind::SpiderQueen, PropKind::Pod}};

template <std::size_t Count>
std::optional<std::size_t> indexIn(const std::array<std::string_view, Count>& names, std::string_view name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return index < Count ? std::optional{index} : std::nullopt;
}

Vec2 getAxis(const map::Object& object) {
    return direction(map::rotate({1, 0}, object.degrees));
}

bool isLoose(PropKind kind) {
    return kind == PropKind::Boulder || kind == PropKind::Log;
}

class LevelReader {
public:
    explicit LevelReader(const map::Map& map) : map_(map), inspection_(map) {}

    Level read(const CheckImage& checkImage) {
        readSettings();
        // Gates come first, since plates name them.
        for (const bool gates : {true, false}) {
            for (const map::Layer& layer : map_.layers) {
                for (const map::Object& object : layer.objects) {
                    if ((object.type == "gate") == gates) readObject(object);
                }
            }
        }
        checkParts();
        level_.art = std::make_shared<MapArt>(map_, 1, inspection_, checkImage, picturedObjects_);
        map::warnOfUnusedContent(map_, /*isRoom=*/false, inspection_);
        inspection_.finish();

        survey(level_);
        for (const map::Object* object : placed_) judge(*object);
        inspection_.finish();
        validateReachability(level_, objects_, inspection_);
        inspection_.finish();
        level_.loadReport = {map::computeContentHash(map_), inspection_.getWarnings()};
        return std::move(level_);
    }

private:
    void checkParts() {
        if (starts_ != 1)
            inspection_.complain(
                fmt::format("it has {} objects of the class 'start', and needs one", starts_));
        if (level_.havens.empty()) inspection_.complain("it has no object of the class 'haven'");
        if (level_.nests.empty()) inspection_.complain("it has no object of the class 'nest'");
        for (std::size_t gate = 0; gate < gateNames_.size(); ++gate) {
            if (std::ranges::none_of(level_.props, [&](const PropPlan& prop) {
                    return prop.kind == PropKind::Plate && prop.gate == gate;
                })) {
                inspection_.complain(fmt::format("no plate opens the gate {}, or two gates share that name",
                                                 map::inQuotes(gateNames_[gate])));
            }
        }
        for (const auto& [boss, weapon] : kWeapons) {
            if (!std::ranges::contains(level_.lairs, boss, &Lair::kind) ||
                std::ranges::contains(level_.props, weapon, &PropPlan::kind))
                continue;
            inspection_.complain(fmt::format("its '{}' cannot be beaten without a '{}'",
                                             kFoeNames.at(std::to_underlying(boss)),
                                             kPropNames.at(std::to_underlying(weapon))));
        }
    }

    int stepsIn(const map::Object* object, std::string_view name, float usual, Range seconds) {
        return static_cast<int>(inspection_.number(object, name, usual, seconds) * kStepsPerSecond);
    }

    Region readRegion(const map::Object* object) {
        return static_cast<Region>(inspection_.choice(object, "region", std::span{kRegionNames}.first(3)));
    }

    void readSettings() {
        const Vec2 size = level_.size = {map_.area().right, map_.area().bottom};
        if (!Rect{kScreen.right, kScreen.bottom, kLargestField.x, kLargestField.y}.contains(size)) {
            inspection_.complain(fmt::format("a field is from {} x {} to {} x {} pixels, and this is {} x {}",
                                             kScreen.right, kScreen.bottom, kLargestField.x, kLargestField.y,
                                             size.x, size.y));
            inspection_.finish();
        }
        level_.walkable = walkableIn(size);
        level_.region = readRegion(nullptr);
        level_.hint = inspection_.hint();
        level_.quota = inspection_.whole(nullptr, "quota", 20, {1, 999});
        level_.lossesAllowed = inspection_.whole(nullptr, "losses", 5, {0, 12});
        level_.parSteps = stepsIn(nullptr, "par", 120, {1, 3600});
        level_.foePace = inspection_.number(nullptr, "pace", 1, {0.5F, 2});
        level_.dark = inspection_.flag(nullptr, "dark");
    }

    void readObject(const map::Object& object) {
        if (isScenery(object)) return;
        parts_ += std::max<std::size_t>(object.points.size(), 1);
        if (parts_ > kMostParts) {
            inspection_.complain(
                fmt::format("it has more than {} objects with a class and corners of lines", kMostParts));
            inspection_.finish();
        }
        if (object.type == "wall" || object.type == "gate" || object.type == "stream") {
            readLine(object);
        } else if (object.type == "mud" || object.type == "ice") {
            if (object.box.area() <= 0 || object.box.width() > 1600 || object.box.height() > 1600) {
                inspection_.complain(object, "it must be an ellipse of at most 1600 pixels each way");
            }
            map::warnUnlessEllipse(object, inspection_);
            if (!overlaps(map::computeBounds(object), map_.area()))
                inspection_.warn(object, "it lies outside the map");
            level_.patches.push_back(
                {object.type == "mud" ? Surface::Mud : Surface::Ice, object.box, getAxis(object)});
        } else if (std::ranges::contains(kFieldClasses, object.type) || indexIn(kFoeNames, object.type) ||
                   indexIn(kPropNames, object.type)) {
            readPlace(object);
        } else {
            inspection_.complain(object,
                                 "the campaign has nothing of that class" +
                                     map::suggestName(object.type, {kFieldClasses, kFoeNames, kPropNames}));
        }
    }

    void readLine(const map::Object& object) {
        std::vector<Vec2> points = object.points;
        if (object.shape == map::Shape::Polygon && !points.empty()) points.push_back(points.front());
        const Rect nearField = Rect::around(level_.size / 2, level_.size + Vec2{1000, 1000});
        if (points.size() < 2) inspection_.complain(object, "it must be a polyline or a polygon");
        if (!std::ranges::all_of(points, [&](Vec2 point) { return nearField.contains(point); })) {
            inspection_.complain(object, "it reaches more than 500 pixels beyond the map");
        }
        if (object.type == "gate") {
            gateNames_.push_back(map::lowerCase(object.name));
            level_.gates.push_back({.holdSteps = stepsIn(&object, "seconds", 6, {0, 3600})});
        }
        const float speed = object.type == "stream" ? inspection_.number(&object, "speed", 110, {0, 280}) : 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (object.type == "stream" && points[i - 1] == points[i])
                inspection_.warn(object, "a segment has no length, so it flows upward");
            if (object.type == "wall") level_.walls.push_back({points[i - 1], points[i], kWallRadius});
            if (object.type == "gate")
                level_.gates.back().bars.push_back({points[i - 1], points[i], kGateRadius});
            if (object.type == "stream")
                level_.streams.push_back({{points[i - 1], points[i], kStreamRadius}, speed});
        }
    }

    void readPlace(const map::Object& object) {
        const Vec2 at = object.box.centre();
        if (!map_.area().contains(at)) inspection_.complain(object, "it lies outside the map");
        const Vec2 onGround = level_.walkable.clamp(at);
        const auto prop = indexIn(kPropNames, object.type);
        map::warnOfIgnoredGeometry(map_, object, kMaxMarkerSize, inspection_);
        if ((!prop || isLoose(static_cast<PropKind>(*prop))) && distance(onGround, at) > kMaxSilentShift)
            inspection_.warn(object,
                             "it is moved onto the ground, which starts at y = 190 and ends 30 pixels from "
                             "the other edges");

        if (const auto foe = indexIn(kFoeNames, object.type)) {
            readLair(object, static_cast<FoeKind>(*foe), onGround);
        } else if (prop) {
            readProp(object, static_cast<PropKind>(*prop));
        } else if (object.type == "nest") {
            level_.nests.push_back(
                {onGround, static_cast<herd::Shell>(inspection_.choice(&object, "egg", herd::kShellNames)),
                 stepsIn(&object, "every", 10, {1, 600}), stepsIn(&object, "first", 0, {0, 600})});
            objects_.nests.push_back(&object);
            placed_.push_back(&object);
        } else if (object.type == "haven") {
            level_.havens.push_back(onGround);
        } else {
            level_.start = onGround;
            ++starts_;
            placed_.push_back(&object);
        }
    }

    void readLair(const map::Object& object, FoeKind kind, Vec2 position) {
        level_.lairs.push_back({position, kind, stepsIn(&object, "every", 12, {1, 600}),
                                stepsIn(&object, "first", 6, {0, 600}),
                                inspection_.whole(&object, "most", 1, {1, 8})});
        objects_.lairs.push_back(&object);
        for (const std::string_view name : {"every", "first", "most"}) {
            if (isBoss(kind) && inspection_.hasValue(&object, name))
                inspection_.warn(
                    object,
                    fmt::format("the property '{}' is ignored: a boss is there from the start", name));
        }
    }

    /// Without a `look`, a tile object keeps the picture that Tiled shows.
    void readObstacleLook(const map::Object& object, PropPlan& plan) {
        plan.look = inspection_.whole(&object, "look", std::abs(object.id % 16), {0, 99});
        if (inspection_.hasValue(&object, "region")) plan.region = readRegion(&object);
        const bool hasImage = object.look.picture != map::Look::kNone &&
                              map_.pictures[static_cast<std::size_t>(object.look.picture)].imageSize;
        if (!hasImage || inspection_.hasValue(&object, "look")) return;
        plan.objectFrame = picturedObjects_.size();
        picturedObjects_.push_back(&object);
    }

    void readProp(const map::Object& object, PropKind kind) {
        PropPlan plan{.kind = kind, .at = object.box.centre(), .axis = getAxis(object)};
        if (isLoose(kind)) plan.at = level_.walkable.clamp(plan.at);  // The solver would fling it there.
        objects_.props.push_back(&object);
        if (kind == PropKind::Obstacle) readObstacleLook(object, plan);
        if (kind == PropKind::Plate) {
            const std::string name = map::lowerCase(inspection_.text(&object, "opens"));
            plan.gate = static_cast<std::size_t>(std::ranges::find(gateNames_, name) - gateNames_.begin());
            if (plan.gate == gateNames_.size())
                inspection_.complain(
                    object, fmt::format("it opens {}, and no gate has that name", map::inQuotes(name)));
        }
        level_.props.push_back(plan);
    }

    void judge(const map::Object& object) {
        const Vec2 at = level_.walkable.clamp(object.box.centre());
        if (level_.routes.lengthOf(at, nearestHaven(level_, at)) >= kFar) {
            inspection_.complain(object, "walls cut it off from every haven");
        }
        const bool isCold = map::lowerCase(inspection_.text(&object, "egg")) == "cold";
        if (isCold && !std::ranges::contains(level_.props, PropKind::Brazier, &PropPlan::kind)) {
            inspection_.complain(object, "its eggs are cold, and there is no brazier to hatch them");
        }
    }

    const map::Map& map_;
    map::Inspection inspection_;
    Level level_;
    std::vector<std::string> gateNames_;
    std::vector<const map::Object*> placed_;
    std::vector<const map::Object*> picturedObjects_;
    FieldObjects objects_;
    std::size_t parts_ = 0;
    int starts_ = 0;
};

}  // namespace

void survey(Level& level) {
    std::vector<physics::Wall> solids = level.walls;
    std::vector<Circle> pods;
    for (const PropPlan& prop : level.props) {
        if (isRooted(prop.kind)) solids.push_back({prop.at, prop.at, radiusOf(prop.kind)});
        if (prop.kind == PropKind::Pod) pods.push_back({prop.at, radiusOf(prop.kind)});
    }
    level.routes = Routes(level.walkable, solids, pods, level.havens);
    level.scenery = layOutScenery(level);
}

Level loadLevel(const std::filesystem::path& file, const CheckImage& checkImage) {
    return LevelReader(map::readMap(file)).read(checkImage);
}

}  // namespace bullwark::campaign
