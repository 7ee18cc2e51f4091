#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// The table task_events of Google's cluster trace of 2011.
Format googleEventsFormat();

} // namespace cloudloom
