#pragma once

#include "bullwark/herd/pasture.hpp"
#include "bullwark/mode/cues.hpp"

namespace bullwark::herd {

/// Adds the sounds of the last step's events.
void addCues(const Pasture& pasture, Cues& cues, FieldView view = {});

}  // namespace bullwark::herd
