#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// The import options as forms and experiment files have them.
const std::vector<Parameter>& importParameters();
ImportOptions importOptionsFrom(const Arguments& import);

} // namespace cloudloom
