#include "bullwark/platform/renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>
#include <string_view>
#include <variant>
#include <vector>

#include "bullwark/app/modes.hpp"
#include "bullwark/platform/keyboard.hpp"
#include "bullwark/platform/surface_painter.hpp"
#include "bullwark/platform/texture_painter.hpp"
#include "support/driver.hpp"

using namespace bullwark;
using namespace bullwark::platform;

namespace {

struct Offscreen {
    Surface surface = newSurface(800, 600);
    SurfacePainter painter{*surface};
    Renderer renderer{painter, getAssetsDirectory()};
    Owned<SDL_Renderer, SDL_DestroyRenderer> standInForGpu{SDL_CreateSoftwareRenderer(surface.get())};
    TexturePainter texturePainter{standInForGpu.get()};
    Renderer withTextures{texturePainter, getAssetsDirectory()};

    std::vector<std::uint32_t> shoot(const Game& game, Renderer& with) const {
        SDL_FillRect(surface.get(), nullptr, 0xffff00ff);
        game.draw(with.canvas());
        with.render({{800, 600}, {800, 600}});
        SDL_RenderFlush(standInForGpu.get());
        const auto* pixels = static_cast<const std::uint32_t*>(surface->pixels);
        return {pixels, pixels + std::ptrdiff_t{800} * 600};
    }

    /// With the real fonts: every line is on the screen and large enough, and none runs into another.
    void checkText(const Game& game) {
        Canvas& canvas = renderer.canvas();
        game.draw(canvas);
        std::vector<Rect> boxes;
        for (const auto& command : canvas.list()) {
            const auto* text = std::get_if<Text>(&command);
            if (text == nullptr || text->words == "+1") continue;
            CAPTURE(text->words);
            const Vec2 size{canvas.widthOf(text->words, text->style),
                            0.7F * static_cast<float>(text->style.size)};
            const Rect box =
                Rect::around(text->at + Vec2{size.x * (1 - static_cast<float>(text->align)) / 2, 0}, size);
            CHECK(text->style.size >= 18);
            CHECK(box.intersection(kScreen).area() == box.area());
            CHECK(std::ranges::none_of(
                boxes, [&](const Rect& other) { return box.intersection(other).area() > 0; }));
            boxes.push_back(box);
        }
    }
};

}  // namespace

TEST_CASE_METHOD(Offscreen, "A frame covers the whole window, with bars where the shape differs") {
    const auto pixels =
        shoot(Driver({.mode = "classic"}).game, GENERATE(true, false) ? renderer : withTextures);
    CHECK(std::ranges::count(pixels, 0xffff00ff) == 0);
    CHECK(std::set(pixels.begin(), pixels.begin() + std::ptrdiff_t{800} * 75).size() == 1);
    CHECK(std::set(pixels.begin(), pixels.end()).size() > 10'000);
}

TEST_CASE_METHOD(Offscreen, "The picture comes back the same after a render reset") {
    const Driver driver;
    const auto before = shoot(driver.game, withTextures);
    withTextures.forgetPictures();
    CHECK((shoot(driver.game, withTextures) == before));
}

TEST_CASE_METHOD(Offscreen, "Painting a surface looks as painting with textures does") {
    const Driver driver({.mode = GENERATE("classic", "campaign", "burrow")});
    const auto direct = shoot(driver.game, renderer);
    const auto usual = shoot(driver.game, withTextures);
    int worst = 0;
    for (std::size_t i = 0; i < direct.size(); ++i) {
        const Colour a = colourOf(direct[i]);
        const Colour b = colourOf(usual[i]);
        worst = std::max(
            {worst, std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
    }
    CHECK(worst <= 8);  // The two round differently, and layers add up.
}

TEST_CASE("Every sheet that a mode sends for beforehand exists") {
    herd::World unplayed;
    for (const ModeEntry& mode : allModes(unplayed)) {
        for (const std::string_view start : mode.start({.assets = getAssetsDirectory()})->sheetsToCome()) {
            CAPTURE(start);
            CHECK(!bakedAtlas().sheetsNamed({&start, 1}).empty());
        }
    }
}

TEST_CASE("A sheet that was sent for arrives whole, and a damaged one is named") {
    const TempFolder folder;
    writeFile(folder / "cut.png", readFile(getAssetsDirectory() / "icon.png").substr(0, 2000));
    const Sheet sound = sheetAt(getAssetsDirectory() / "icon.png");
    const Sheet cut = sheetAt(folder / "cut.png");
    SheetCache sheets;
    sheets.fetch({&cut, &sound, &sound});
    CHECK(sheets.get(sound).w == 256);
    // Only waiting leaves the damaged one to the other thread, whose error must not leak.
    const auto waitForIt = [&] {
        while (true) sheets.endFrame();
    };
    CHECK_THROWS_WITH(waitForIt(), mentions("cut.png"));
    CHECK_THROWS_WITH(sheets.get(cut), mentions("cut.png"));
}

TEST_CASE("Making room drops the sheets that have gone longest unused") {
    const std::vector<const Sheet*> all = bakedAtlas().sheetsNamed(std::array{std::string_view{}});
    SheetCache sheets;
    std::size_t used = 0;
    for (int bytes = 0; bytes < 60'000'000; sheets.endFrame()) {
        const SDL_Surface& image = sheets.get(*all.at(used++));
        bytes += image.pitch * image.h;
    }
    CHECK(sheets.isKnown(*all.front()));
    sheets.makeRoom();
    CHECK(!sheets.isKnown(*all.front()));
    CHECK(sheets.isKnown(*all.at(used - 1)));
}

TEST_CASE_METHOD(Offscreen, "No screen has clipped, cramped or tiny text") {
    if (renderer.canvas().widthOf("Bullwark", {Font::Display, 100}) > 400) {
        WARN("SKIPPED: the game's own fonts are not installed");
        return;
    }
    Driver driver({.keyNames = keyName});
    checkText(driver.game);
    for (const auto* screen : {"More games", "Settings", "Controls", "Campaign"}) {
        driver.click(screen);
        for (int row = 0; row < 10; ++row) {
            checkText(driver.game);
            driver.tap(Key::Down);
        }
        driver.tap(Key::Escape);
    }
    driver.click("Classic");
    for (int lesson = 0; lesson < 2; ++lesson) {
        driver.wait(200);
        checkText(driver.game);
    }
    driver.tap(Key::Escape);
    checkText(driver.game);
    driver.tap(Key::Escape);
    driver.finishRound();
    checkText(driver.game);
}
