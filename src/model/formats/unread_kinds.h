#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cloudloom {

/// If the content is of a known kind that no format reads: what it is, and the way out.
std::optional<std::string> unreadKind(std::string_view content);

/// Whether it is a table of what algorithms achieved, whose numbers could be taken for tasks.
bool holdsResults(std::string_view text);

/// As unreadKind() for a workbook, which may also be a zip archive.
std::string workbookRefusal();

} // namespace cloudloom
