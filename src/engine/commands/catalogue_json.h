#pragma once

#include "engine/commands/output_json.h"
#include "model/base/field.h"

namespace cloudloom {

Names choiceKeys(const FieldInfo& field);

// Each with its parameters.

OutputJson algorithmsJson();
OutputJson generatorsJson();

} // namespace cloudloom
