#pragma once

#include <memory>

#include "bullwark/mode/mode.hpp"

namespace bullwark::endless {

/// A new run from the seed, or the bookmark's run.
std::unique_ptr<Mode> startEndless(const Start& start);

}  // namespace bullwark::endless
