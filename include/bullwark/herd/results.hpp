#pragma once

#include <vector>

#include "bullwark/herd/pasture.hpp"
#include "bullwark/mode/words.hpp"

namespace bullwark::herd {

/// The three medals and the figures of a herding round.
Result resultOf(const Pasture& pasture);

std::vector<Onlooker> onlookersOf(bool won);

}  // namespace bullwark::herd
