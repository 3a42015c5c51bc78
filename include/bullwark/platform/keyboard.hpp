#pragma once

#include <string>

#include "bullwark/core/devices.hpp"

namespace bullwark::platform {

/// What the keyboard in use prints on a key. Empty if it has no name.
std::string keyName(Key key);

}  // namespace bullwark::platform
