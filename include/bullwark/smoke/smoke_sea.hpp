#pragma once

#include <memory>
#include <span>

#include "bullwark/smoke/world.hpp"

namespace bullwark::smoke {

std::unique_ptr<Mode> startSmokeSea(std::span<const Stage> stages, const Start& start);

}  // namespace bullwark::smoke
