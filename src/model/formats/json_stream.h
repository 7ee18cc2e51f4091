#pragma once

#include "model/formats/input_file.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <map>

namespace cloudloom {

using Json = nlohmann::json;

/// Receives one element of a list, with the line on which it starts.
using JsonRecordHandler = std::function<void(const Json& record, std::int64_t line)>;

/// Parses JSON without ever holding the long lists, whose tree would take ten times the file's size. The elements of a
/// list at a path in `handlers`, such as "/workflow/tasks", go to its handler; the returned tree has that list empty.
/// Throws InputError for bad syntax, a repeated key, or nesting or a tree past its limit.
Json parseJson(const InputFile& file, const std::map<std::string, JsonRecordHandler>& handlers, Progress& progress);

bool looksLikeJson(std::string_view text);

} // namespace cloudloom
