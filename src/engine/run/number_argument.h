#pragma once

#include "model/base/field.h"

#include <span>
#include <string>
#include <vector>

// A long list of indexes among a run's arguments, as text, which every form, file and database holds.

namespace cloudloom {

Parameter numbersParameter(const char* key, Text label);
void putNumbers(Arguments& arguments, const std::string& key, std::span<const int> numbers);
/// Throws InputError unless all are whole and not negative.
std::vector<int> numbersIn(const Arguments& arguments, const std::string& key);

} // namespace cloudloom
