#pragma once

#include "engine/commands/output_json.h"
#include "model/base/field.h"

namespace cloudloom {

void printJson(const OutputJson& json);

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
