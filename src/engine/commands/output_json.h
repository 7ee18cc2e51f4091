#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace cloudloom {

/// Keeps its keys in the order in which they were added.
using OutputJson = nlohmann::ordered_json;

/// Bytes that are not UTF-8 are replaced.
inline std::string outputText(const OutputJson& json, int indent)
{
    return json.dump(indent, ' ', false, OutputJson::error_handler_t::replace);
}

} // namespace cloudloom
