#pragma once

#include <memory>

#include "bullwark/mode/mode.hpp"

namespace bullwark::swarm {

std::unique_ptr<Mode> startGreatHatch(const Start& start);

}  // namespace bullwark::swarm
