#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cloudloom {

/// A digest of all that a command is seen to run and read: its program, the files that its words and its script name,
/// and the files and modules that those name in turn. It changes when one of them does, and holds no path.
std::string programDigest(const std::vector<std::string>& words, std::string_view script);

} // namespace cloudloom
