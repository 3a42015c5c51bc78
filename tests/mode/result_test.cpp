#include "bullwark/mode/result.hpp"

#include "support/catch.hpp"

using namespace bullwark;

TEST_CASE("Rounds rank by score, then by fewest lost, then by time") {
    CHECK(beats({31, 9, 900}, {30, 0, 100}));
    CHECK(beats({30, 1, 900}, {30, 2, 100}));
    CHECK(beats({30, 1, 100}, {30, 1, 101}));
    CHECK_FALSE(beats({30, 1, 100}, {30, 1, 100}));
}

TEST_CASE("A time is shown to a tenth, rounded up") {
    CHECK(clockTime(0) == "0:00.0");
    CHECK(clockTime(3900) == "1:05.0");
    CHECK(clockTime(3901) == "1:05.1");
    CHECK(clockTime(3599) == "1:00.0");
}
