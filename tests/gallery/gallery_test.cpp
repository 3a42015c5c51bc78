#include "bullwark/gallery/gallery.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

#include "bullwark/gallery/creatures.hpp"
#include "bullwark/gallery/rules.hpp"
#include "support/driver.hpp"

using namespace bullwark;
using namespace bullwark::gallery;

namespace {

struct Booth {
    World world;
    Silhouettes silhouettes;

    explicit Booth(Cast cast = Cast::Ravens, Seed seed = 1)
        : world(newWorld(cast, seed)), silhouettes(loadSilhouettes(getAssetsDirectory(), cast)) {}

    /// It hangs still, on one frame.
    void put(Kind kind, Vec2 at, float scale = 1) {
        world.targets.push_back(
            {.id = world.nextId++, .kind = kind, .at = at, .scale = scale, .frameSeconds = 99});
    }
    void run(int steps, const PlayerInput& input = {}) {
        for (int i = 0; i < steps; ++i) step(world, input, silhouettes);
    }
    void click(Vec2 at) { run(1, {.aim = at, .fire = true}); }

    void shootFront() { click(world.targets.empty() ? Vec2{} : heartOf(world.targets.back(), silhouettes)); }

    /// Runs for a while with nothing left alive, and returns all that entered.
    std::vector<Target> entrants(int seconds) {
        std::vector<Target> all;
        for (int i = 0; i < seconds * kStepsPerSecond; ++i) {
            run(1);
            all.insert(all.end(), world.targets.begin(), world.targets.end());
            world.targets.clear();
        }
        return all;
    }

    auto particles(std::string_view clip) const {
        return std::ranges::count_if(world.particles.all,
                                     [&](const Particle& p) { return p.clip.starts_with(clip); });
    }
};

}  // namespace

TEST_CASE_METHOD(Booth, "After a calm, a raven enters every half second, within the figures") {
    CHECK(entrants(1).empty());
    std::vector<Target> ravens = entrants(100);
    std::erase_if(ravens, [](const Target& target) { return !isRaven(target.kind); });
    CHECK(ravens.size() == 199);
    for (const Target& raven : ravens) {
        REQUIRE(raven.scale == about(0.7F, 0.3F));
        REQUIRE(raven.box().width() == about(271 * raven.scale));
        REQUIRE(raven.box().height() == about(194 * raven.scale));
        REQUIRE(raven.box().left == about(1280));
        REQUIRE(Rect{-480, -150, -180, 150}.contains(raven.velocity));
        REQUIRE(raven.frameSeconds == about(0.075F, 0.025F));
    }
    CHECK(std::ranges::count_if(ravens, [](const Target& raven) { return raven.trailColour.has_value(); }) ==
          Approx(100).margin(20));
}

TEST_CASE_METHOD(Booth, "Ravens turn back at the top and bottom, and the small stay behind the large") {
    while (world.outcome == Outcome::Playing) {
        run(1);
        REQUIRE(std::ranges::is_sorted(world.targets, {}, &Target::scale));
        for (const Target& target : world.targets)
            REQUIRE((target.box().top > -5 && target.box().bottom < 725));
    }
}

TEST_CASE_METHOD(Booth,
                 "A click on a transparent pixel inside a raven's box misses, and one on its body scores 1") {
    const float scale = GENERATE(0.4F, 1.0F);
    put(Kind::Raven, {600, 300}, scale);
    const Rect box = world.targets[0].box();
    click({box.left + 3, box.bottom - 3});
    CHECK(world.score == 0);
    shootFront();
    CHECK(world.score == 1);
    REQUIRE(world.targets.empty());
    CHECK(std::ranges::find(world.particles.all, "fx/puff", &Particle::clip)->scale == about(1.1F * scale));
}

TEST_CASE("A mask is exact to the pixel") {
    const Mask mask{.anchor = {4, 1}, .density = 2, .rows = {{}, {0, 2, 6, 8}}};
    CHECK(mask.covers({-2, 0}));
    CHECK(mask.covers({-1.01F, 0.49F}));
    CHECK_FALSE(mask.covers({-1, 0}));
    CHECK(mask.covers({1, 0}));
    CHECK_FALSE(mask.covers({1, -0.01F}));
    CHECK_FALSE(mask.covers({1, 0.5F}));
}

TEST_CASE_METHOD(Booth, "The hit follows the frame that is showing") {
    put(Kind::Raven, {600, 300});
    world.targets[0].frameSeconds = kStepSeconds;
    int changing = 0;
    for (int x = 480; x < 720; x += 10) {
        std::set<bool> answers;
        for (int age = 0; age < 8; ++age) {
            world.targets[0].age = age;
            answers.insert(targetAt(world, {static_cast<float>(x), 250}, silhouettes) != nullptr);
        }
        changing += answers.size() > 1 ? 1 : 0;
    }
    CHECK(changing > 3);
}

TEST_CASE_METHOD(Booth, "Only the front raven is hit") {
    put(Kind::Raven, {600, 300}, 0.5F);
    put(Kind::Raven, {600, 300}, 0.55F);
    const Vec2 point = heartOf(world.targets[0], silhouettes);
    click(point);
    REQUIRE(world.targets.size() == 1);
    CHECK(world.targets[0].scale == 0.5F);
}

TEST_CASE_METHOD(Booth, "A trail is five discs a flap, which drift right and fade") {
    put(Kind::Raven, {600, 300});
    world.targets[0].frameSeconds = 0.1F;
    world.targets[0].trailColour = 2;
    run(13);
    CHECK(particles("fx/trail/2") == 10);
    for (const Particle& disc : world.particles.all) {
        CHECK(Rect{575, 275, 625, 325}.contains(disc.origin));
        CHECK(disc.velocity.x == about(60, 30));
        CHECK(55 * disc.playedShare == about(45, 10));
        CHECK(disc.fadeSteps > 0);
    }
}

TEST_CASE_METHOD(Booth, "The watch ends when a raven is wholly past the left edge, and then nothing scores") {
    put(Kind::Bat, {-200, 300});
    put(Kind::Raven, {-135, 300});
    put(Kind::Raven, {600, 300});
    run(1);
    CHECK(world.outcome == Outcome::Playing);
    world.targets[0].at.x = -136;
    run(1);
    CHECK(world.outcome == Outcome::Lost);
    shootFront();
    CHECK(world.score == 0);
}

TEST_CASE_METHOD(Booth, "Armour takes a hit, bats are worth more, and a streak multiplies until a miss") {
    put(Kind::ArmouredRaven, {600, 300});
    shootFront();
    CHECK(world.score == 0);
    shootFront();
    CHECK(world.score == 1);

    world.streak = 20;
    put(Kind::Bat, {600, 300});
    shootFront();
    CHECK(world.score == 10);
    shootFront();
    CHECK(world.streak == 0);
    CHECK(world.longestStreak == 21);
}

TEST_CASE_METHOD(Booth, "Keys steer the crosshair, and it clings to a target that it is left near") {
    put(Kind::Raven, {900, 400});
    while (world.crosshair.x < 840) run(1, {.steer = {1, 0}});
    run(10);
    run(1, {.fire = true});
    CHECK(world.score == 1);
}

TEST_CASE("In Haunt one of three creatures enters every half second, within the figures") {
    Booth haunt(Cast::Haunt);
    const auto all = haunt.entrants(60);
    CHECK(all.size() == 119);
    for (const Kind kind : {Kind::Worm, Kind::Ghost, Kind::Spider})
        CHECK(std::ranges::count(all, kind, &Target::kind) == Approx(40).margin(12));
    for (const Target& target : all) {
        REQUIRE(target.frameSeconds == 0.1F);
        if (target.kind == Kind::Worm)
            REQUIRE((Rect{-200, 0, -100, 0}.contains(target.velocity) && target.box().bottom == 690));
        if (target.kind == Kind::Ghost)
            REQUIRE((Rect{-300, 0, -100, 0}.contains(target.velocity) && target.reach <= 75));
        if (target.kind == Kind::Spider)
            REQUIRE((Rect{0, 100, 0, 200}.contains(target.velocity) && target.box().bottom == 0));
    }
}

TEST_CASE("Ghosts keep to the top 60%, and every creature leaves in the end") {
    Booth haunt(Cast::Haunt, 3);
    for (int i = 0; i < 80 * kStepsPerSecond; ++i) {
        haunt.run(1);
        for (const Target& target : haunt.world.targets) {
            if (target.kind == Kind::Ghost && (target.box().top < -0.1F || target.box().bottom > 432.1F))
                FAIL(target.at);
        }
        REQUIRE((haunt.world.outcome == Outcome::Playing) == (haunt.world.tick < 3600));
    }
    CHECK(haunt.world.targets.empty());
}

TEST_CASE("A ghost's wave has its own height and a period of 2.6 s, and a spider turns at its depth") {
    Target ghost{.kind = Kind::Ghost, .at = {0, 200}, .reach = 60};
    for (int i = 0; i < 39; ++i) move(ghost);
    CHECK(ghost.at.y == about(260));
    for (int i = 0; i < 117; ++i) move(ghost);
    CHECK(ghost.at.y == about(200));

    Target spider{.kind = Kind::Spider, .at = {300, 0}, .velocity = {0, 120}, .reach = 200};
    for (int i = 0; i < 150; ++i) move(spider);
    CHECK(spider.at == Vec2{300, 100});
}
