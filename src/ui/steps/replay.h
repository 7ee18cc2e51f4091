#pragma once

#include "engine/watch/journal.h"
#include "model/result/result.h"

namespace cloudloom {

/// A run made again, with somebody watching.
struct Replay {
    Result result;
    Journal journal;
};

} // namespace cloudloom
