#pragma once

#include "model/base/field.h"

#include <QString>

// Lists of numbers as the user types and pastes them.

namespace cloudloom {

/// Reads numbers in the user's locale, or one row or column of a spreadsheet. A list of shares may have percentages,
/// with their sign. Throws InputError with the cause.
NumberList parseTypedList(const FieldInfo& field, const QString& text);
/// With semicolons where the decimal mark is a comma.
QString typedListText(const NumberList& numbers);

/// Such as "288 values, mean 12.3%".
QString listSummary(const FieldInfo& field, const NumberList& numbers);

} // namespace cloudloom
