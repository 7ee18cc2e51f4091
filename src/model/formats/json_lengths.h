#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace cloudloom {

/// The lists of more than `most` entries, with their lengths, by a path of keys such as "/workflow/tasks". It only
/// counts commas, so a list past its limit is found long before a parser would reach its end. It checks no syntax.
std::map<std::string, std::int64_t> longJsonLists(std::string_view text, std::int64_t most);

using JsonKeys = std::set<std::string_view>;

/// The keys of the outermost object, found in the same way. Of very many, only the first.
JsonKeys topJsonKeys(std::string_view text);

} // namespace cloudloom
