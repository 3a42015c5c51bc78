#include "bullwark/herd/view.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <string_view>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "bullwark/herd/bot.hpp"
#include "bullwark/herd/hud.hpp"
#include "bullwark/herd/sounds.hpp"
#include "support/driver.hpp"
#include "support/scene.hpp"

using namespace bullwark;
using namespace bullwark::herd;

namespace {

struct View : Scene {
    Canvas canvas{bakedAtlas(), [](std::string_view, const TextStyle&) { return 20.0F; }};

    /// The sprites of a clip that the world is drawn with, back to front.
    std::vector<Sprite> spritesOf(std::string_view name, const ViewOptions& options = {}) {
        canvas.clear();
        drawWorld(canvas, world, options);
        const auto& frames = bakedAtlas().clip("{}", name).frames;
        std::vector<Sprite> sprites;
        for (const auto& command : canvas.list()) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite != nullptr && std::ranges::contains(frames, sprite->frame->key, &Frame::key))
                sprites.push_back(*sprite);
        }
        return sprites;
    }
};

}  // namespace

TEST_CASE_METHOD(View, "Bodies are drawn between their last two steps") {
    run(1, {.steer = {1, 0}});
    CHECK(spritesOf("bull/walk/e", {.blend = 0.5F}).at(0).at == Vec2{641.5F, 360});
}

TEST_CASE_METHOD(View, "Fault: an egg behind a tall sprite shows through") {
    addObstacle({300, 560});
    addEgg({300, 470});
    run(30);
    const auto eggs = spritesOf("egg/0/wobble/0");
    REQUIRE(eggs.size() == 2);
    CHECK(eggs[1].opacity == about(0.65F));
}

TEST_CASE_METHOD(View, "One switch stops shakes and flashes") {
    addEgg({200, 500}, 1);
    addEnemy({130, 500}, 0);
    addLarva({130, 500});
    run(2);
    CHECK(spritesOf("forest/hedge").back().at != Vec2{});
    CHECK(spritesOf("fx/pop").size() == 1);
    CHECK(spritesOf("forest/hedge", {.shakeAndFlashes = false}).back().at == Vec2{});
    CHECK(spritesOf("fx/pop", {.shakeAndFlashes = false}).empty());
}

TEST_CASE("Every look and pose of the cast is baked") {
    const Atlas& atlas = bakedAtlas();
    const Tuning tuning;
    for (const auto* facing : {"e", "se", "s", "sw", "w", "nw", "n", "ne"}) {
        CHECK(atlas.clip("bull/idle/{}", facing).seconds > 0);
        for (const auto* gait : {"walk", "push"}) CHECK(atlas.clip("bull/{}/{}", gait, facing).stride > 0);
    }
    for (int look = 0; look < tuning.obstacleLooks; ++look)
        CHECK(atlas.still("obstacle/{}/pool", look).additive);
    for (int look = 0; look < tuning.enemyLooks; ++look) {
        for (const auto* family : {"toadskin", "barkskin"}) {
            CHECK(atlas.clip("{}/{}/move", family, look).stride > 0);
            for (const auto* pose : {"eat", "shoved"})
                CHECK(atlas.clip("{}/{}/{}", family, look, pose).seconds > 0);
        }
    }
}

TEST_CASE_METHOD(View, "Every picture and sound that whole rounds ask for exists") {
    std::set<std::string_view> sounds;
    for (Seed seed = 0; seed < 3; ++seed) {
        playRound(seed, goodInput, [&](const World& now) {
            Cues cues;
            addCues(now, cues);
            for (const Cue& cue : cues) sounds.insert(cue.sound);
            if (now.tick % 7 != 0) return;
            canvas.clear();
            drawWorld(canvas, now, {});
            drawHud(canvas, now, {});
        });
    }
    CHECK(sounds.size() > 10);
    for (const auto sound : sounds)
        CHECK(std::filesystem::exists(getAssetsDirectory() / "sounds" / fmt::format("{}_1.ogg", sound)));
}
