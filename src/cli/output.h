#pragma once

#include "model/base/field.h"

#include <nlohmann/json.hpp>

namespace cloudloom {

/// Keeps its keys in the order in which they were added.
using OutputJson = nlohmann::ordered_json;

void printJson(const OutputJson& json);
std::string outputText(const OutputJson& json, int indent);

/// Aligns the columns on standard output.
void printTable(const std::vector<Names>& rows);
void printLine(const std::string& line);
/// On standard error.
void printAside(const std::string& line);

void printWarning(const std::string& warning);
void printError(const std::string& error);

/// For a table: ten significant digits.
std::string readable(double number);

} // namespace cloudloom
