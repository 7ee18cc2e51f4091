#pragma once

#include "model/base/limits.h"
#include "model/base/number_list.h"
#include "model/base/numbers.h"
#include "model/base/text.h"

#include <map>
#include <variant>

namespace cloudloom {

using Names = std::vector<std::string>;
using PerVm = std::map<std::string, double>;

enum class FieldKind { Number, Whole, Flag, Text, Choice, Names, PerVm, Numbers, Signal };

/// Number and Whole are held as double; Text and Choice as string.
using FieldValue = std::variant<double, bool, std::string, Names, PerVm, NumberList, Signal>;

struct Choice {
    std::string key;
    Text label;
};

/// Describes one field of a scenario or one parameter of a method. Files, flags, checks and forms all come from it.
struct FieldInfo {
    std::string key;
    Text label;
    FieldKind kind = FieldKind::Number;
    Text unit;
    double minimum = 0;
    double maximum = limits::kLargest;
    /// What leaving a number out means, such as "unlimited". Empty if it cannot be kAbsent.
    Text whenAbsent;
    std::vector<Choice> choices;
    Text help;
};

FieldInfo wholeSetting(const char* key, Text label, double minimum, double maximum, Text help, Text whenAbsent = {});
FieldInfo choiceSetting(const char* key, Text label, std::vector<Choice> choices, Text help = {});

/// Why the value is not allowed in the field, if it is not.
std::optional<std::string> objection(const FieldInfo& field, const FieldValue& value);

/// Reads a value as it is typed in a flag or a cell, where a signal is "STEP: VALUE, VALUE". Throws InputError with the
/// cause, but not the place.
FieldValue parseValue(const FieldInfo& field, std::string_view text);

/// The text that parseValue reads back.
std::string valueText(const FieldValue& value);

/// A setting of an algorithm or a generator.
struct Parameter {
    FieldInfo field;
    FieldValue initial;
};

using Arguments = std::map<std::string, FieldValue>;

/// Every parameter's value: the given one, else its initial one. Throws InputError for a wrong name or value.
Arguments resolveArguments(const std::vector<Parameter>& parameters, const Arguments& given);

/// Reads NAME=VALUE settings. Throws InputError.
Arguments parseArguments(const std::vector<Parameter>& parameters, const std::vector<std::string>& settings);

} // namespace cloudloom
