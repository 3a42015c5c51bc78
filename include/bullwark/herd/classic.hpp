#pragma once

#include <memory>

#include "bullwark/herd/world.hpp"
#include "bullwark/mode/mode.hpp"

namespace bullwark::herd {

/// Lays out a new round in `world`, which must outlive the mode that plays it.
std::unique_ptr<Mode> startClassic(World& world, Seed seed);

}  // namespace bullwark::herd
