#include "bullwark/endless/arena.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "bullwark/campaign/foes.hpp"

namespace bullwark::endless {

namespace {

using namespace campaign;

constexpr Vec2 kSize{1600, 960};
constexpr Rect kOpenGround{130, 300, 1470, 860};

class Arena {
public:
    Arena(Seed seed, int wave)
        : random_(std::uint64_t{seed} << 32U | static_cast<unsigned>(wave)), wave_(wave) {}

    Level layOut() {
        level_ = {.region = static_cast<Region>((wave_ - 1) / kWavesInARegion % 3),
                  .size = kSize,
                  .walkable = walkableIn(kSize),
                  .quota = 7 + wave_,
                  .bossHealth = std::min(2 + wave_ / kWavesInARegion, 8),
                  .foePace = std::min(0.9F + 0.035F * static_cast<float>(wave_), 3.0F),
                  .dark = wave_ % 7 == 0};
        placeHomes();
        if (wave_ % kWavesInARegion == 0) placeBoss();
        placeLairs();
        placeGround();
        survey(level_);
        return std::move(level_);
    }

private:
    /// The clearest of some tries, so that there is always an answer.
    Vec2 claim(const Rect& area, float radius) {
        const auto roomAt = [&](Vec2 at) {
            float room = radius + 40;
            for (const Circle other : taken_)
                room = std::min(room, distance(at, other.centre) - other.radius);
            return room;
        };
        Vec2 best = random_.pointIn(area);
        for (int tries = 0; tries < 40; ++tries) {
            const Vec2 at = random_.pointIn(area);
            if (roomAt(at) > roomAt(best)) best = at;
        }
        taken_.push_back({best, radius});
        return best;
    }

    Rect band(float from, float to) const {
        const Rect fromLeft{from, kOpenGround.top, to, kOpenGround.bottom};
        return mirrored_ ? Rect{kSize.x - to, fromLeft.top, kSize.x - from, fromLeft.bottom} : fromLeft;
    }

    void add(PropKind kind, int count, const Rect& area = kOpenGround) {
        for (int i = 0; i < count; ++i) {
            const float room = kind == PropKind::Log ? 110 : radiusOf(kind) + 25;
            level_.props.push_back(
                {kind, claim(area, room), random_.below(16), direction(random_.pointIn({-1, -1, 1, 1}))});
        }
    }

    void placeHomes() {
        mirrored_ = random_.below(2) == 0;
        level_.havens = {claim(band(170, 330), 160)};
        level_.start = claim(band(650, 900), 60);
        const int nests = std::min(2 + wave_ / 4, 5);
        for (int i = 0; i < nests; ++i) {
            const auto shell = static_cast<Shell>(i == 0 ? 0 : random_.below(std::min(1 + wave_ / 2, 4)));
            level_.nests.push_back({claim(band(1050, 1470), 90), shell, (nests * 3 + 1) * kStepsPerSecond,
                                    i * 3 * kStepsPerSecond});
        }
        if (std::ranges::contains(level_.nests, Shell::Cold, &Nest::shell))
            add(PropKind::Brazier, 1, band(800, 1000));
    }

    void placeBoss() {
        const auto boss =
            static_cast<FoeKind>(static_cast<int>(FoeKind::ToadKing) + static_cast<int>(level_.region));
        level_.lairs.push_back({claim({700, 270, 900, 290}, 150), boss});
        const Rect middle{450, 480, 1150, 740};
        add(PropKind::Boulder, boss == FoeKind::ToadKing ? 2 : 0, middle);
        add(PropKind::Stone, boss == FoeKind::Elder ? 4 : 0, middle);
        add(PropKind::Pod, boss == FoeKind::SpiderQueen ? 3 : 0, middle);
    }

    void placeLairs() {
        constexpr std::array kOrder{FoeKind::Toadskin, FoeKind::Barkskin, FoeKind::Raven,
                                    FoeKind::Worm,     FoeKind::Spider,   FoeKind::Ghost};
        const int known = std::min(1 + wave_ * 2 / 3, static_cast<int>(kOrder.size()));
        const int lairs = std::min(2 + wave_ / 3, 12) - static_cast<int>(level_.lairs.size());
        for (int i = 0; i < lairs; ++i) {
            // The newest kind is sure to appear.
            const int kind = i == 0 && wave_ < 9 ? known - 1 : random_.below(known);
            const Vec2 at =
                claim(random_.below(2) == 0 ? Rect{400, 215, 1400, 235} : Rect{400, 890, 1400, 905}, 70);
            level_.lairs.push_back({at, kOrder.at(static_cast<std::size_t>(kind)),
                                    std::max(9 - wave_ / 6, 3) * kStepsPerSecond,
                                    (4 + 2 * i) * kStepsPerSecond, 1 + wave_ / 16});
        }
    }

    void placeGround() {
        add(PropKind::Obstacle, 3 + random_.below(3));
        if (wave_ > 1)
            add(random_.oneOf(std::array{PropKind::Boulder, PropKind::Log, PropKind::Cap}), 2,
                band(450, 1150));
        if (wave_ > 5 && random_.below(3) == 0) add(PropKind::Pod, 1, band(450, 1000));
        const Rect middle = band(520, 1000);
        switch (wave_ < 3 || wave_ % kWavesInARegion == 0 ? 0 : random_.below(5)) {
            case 1:
                level_.patches.push_back({Surface::Mud, Rect::around(random_.pointIn(middle), {520, 330})});
                break;
            case 2:
                level_.patches.push_back({Surface::Ice, Rect::around(random_.pointIn(middle), {620, 380})});
                break;
            case 3: {
                const Vec2 bend = random_.pointIn(middle);
                level_.streams.push_back({{{bend.x - 80, kSize.y + 60}, bend, kStreamRadius}, 60});
                level_.streams.push_back({{bend, {bend.x + 40, kHorizon + 40}, kStreamRadius}, 60});
                break;
            }
            case 4: fenceOffHaven(); break;
            default: break;
        }
    }

    /// A short gate across the straight way home, with its plate on the flock's side.
    void fenceOffHaven() {
        const Vec2 haven = level_.havens.front();
        const float x = haven.x + (mirrored_ ? -150.0F : 150.0F);
        level_.gates.push_back(
            {{{{x, haven.y - 110}, {x, haven.y + 110}, kGateRadius}}, 25 * kStepsPerSecond});
        add(PropKind::Plate, 1, band(600, 800));
        level_.props.push_back({PropKind::Plate, haven + Vec2{0, haven.y < 600 ? 130.0F : -130.0F}});
    }

    Random random_;
    int wave_;
    bool mirrored_ = false;
    Level level_;
    std::vector<Circle> taken_;
};

}  // namespace

Level layOutWave(Seed seed, int wave) {
    return Arena(seed, wave).layOut();
}

}  // namespace bullwark::endless
