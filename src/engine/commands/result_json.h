#pragma once

#include "engine/commands/output_json.h"
#include "model/result/result.h"

namespace cloudloom {

/// Without the tasks, and without the keys that only a capacity run has.
OutputJson resultJson(const Result& result);

} // namespace cloudloom
