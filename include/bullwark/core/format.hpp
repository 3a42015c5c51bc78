#pragma once

#include <string_view>

#include <fmt/format.h>

namespace bullwark {

/// Appends formatted text to `buffer`, and returns all of the buffer's contents. It is defined out of line
/// because `fmt::format_to` instantiates the whole formatter in each object that calls it.
std::string_view formatInto(fmt::memory_buffer& buffer, fmt::string_view pattern, fmt::format_args arguments);

}  // namespace bullwark
