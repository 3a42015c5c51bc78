#include "bullwark/core/format.hpp"

namespace bullwark {

std::string_view formatInto(fmt::memory_buffer& buffer, fmt::string_view pattern,
                            fmt::format_args arguments) {
    fmt::vformat_to(fmt::appender(buffer), pattern, arguments);
    return {buffer.data(), buffer.size()};
}

}  // namespace bullwark
