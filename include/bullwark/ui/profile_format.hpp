#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "bullwark/ui/profile.hpp"

// A later version of the format may add keys, but never changes what a key means. So any release can read any
// file, and can write to it as long as it keeps the keys that it does not know.
namespace bullwark {

inline constexpr int kProfileVersion = 1;
inline constexpr std::size_t kMaxProfileBytes = 1UZ << 20U;

using ParseResult = std::expected<Profile, std::string>;

/// For damaged text, the error names the line or the key. A missing value takes its default, and one out of
/// range the nearest in range.
ParseResult parseProfile(std::string_view text);

/// Returns `stored`, a sound profile's text or none, with `profile`'s bests added and its settings written
/// where they differ from `before`. What another copy of the game or a later release has put there stays.
std::string mergeProfile(std::string_view stored, const Profile& profile, const Profile& before);

}  // namespace bullwark
