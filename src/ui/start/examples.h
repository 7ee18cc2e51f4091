#pragma once

#include "model/result/result.h"

namespace cloudloom {

struct Example {
    std::shared_ptr<const Scenario> scenario;
    /// The run that shows it best.
    RunSettings settings;
};

/// Those that resources/examples/index.json lists, in its order.
const std::vector<Example>& examples();

} // namespace cloudloom
