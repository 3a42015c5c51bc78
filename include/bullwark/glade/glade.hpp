#pragma once

#include <memory>

#include "bullwark/mode/mode.hpp"

namespace bullwark::glade {

std::unique_ptr<Mode> startGlade(const Start& start);

}  // namespace bullwark::glade
