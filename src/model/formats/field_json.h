#pragma once

#include "model/base/field.h"

#include <nlohmann/json.hpp>

namespace cloudloom {

/// An absent number is null, and a whole one has no decimal point.
nlohmann::json numberToJson(double number);
nlohmann::json valueToJson(const FieldValue& value);

/// Throws InputError with the cause, but not the place, if the JSON is of the wrong kind for the field.
FieldValue valueFromJson(const FieldInfo& field, const nlohmann::json& json);

/// JSON text, in which bytes that are not UTF-8 are replaced.
std::string jsonText(const nlohmann::json& json, int indent = -1);

} // namespace cloudloom
