#pragma once

#include "model/problem/problem.h"

// Shorthands for the entries of the registries of algorithms and generators.

namespace cloudloom {

Parameter numberParameter(const char* key, Text label, double initial, double minimum, double maximum, Text help);
Parameter wholeParameter(const char* key, Text label, double initial, double minimum, double maximum, Text help = {});
/// From 0 to 1.
Parameter shareParameter(const char* key, Text label, double initial, Text help);
/// Off at first.
Parameter flagParameter(const char* key, Text label, Text help);
/// The first choice is the initial one.
Parameter choiceParameter(const char* key, Text label, const std::vector<Choice>& choices, Text help = {});
Parameter populationParameter(double initial, double minimum, double maximum);
/// The same number, but absent at first.
Parameter optionalParameter(Parameter parameter, Text whenAbsent);

template <std::int64_t Evaluations>
std::int64_t fixedBudget(const Arguments&)
{
    return Evaluations;
}

/// The most numbers that a method may keep in a table of tasks by VMs.
constexpr std::int64_t kMostTableCells = 100'000'000;

/// The obstacle of a method that keeps such a table.
std::optional<std::string> tableTooLarge(const Problem& problem, std::size_t bytesPerCell);

} // namespace cloudloom
