#include "bullwark/mode/wrapping.hpp"

#include <string_view>

#include "support/catch.hpp"
#include "support/driver.hpp"

using namespace bullwark;

TEST_CASE("A long name is cut between letters, and a short one is left alone") {
    Canvas canvas(bakedAtlas(),
                  [](std::string_view words, const TextStyle&) { return static_cast<float>(words.size()); });
    CHECK(shortened(canvas, "Meadow", {}, 6) == "Meadow");
    CHECK(shortened(canvas, "Meadows", {}, 6) == "Mea...");
    CHECK(shortened(canvas, "Поляна", {}, 8) == "По...");
}
