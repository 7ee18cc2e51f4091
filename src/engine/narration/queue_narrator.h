#pragma once

#include "engine/dispatch/dispatch_context.h"
#include "engine/watch/journal.h"

#include <memory>

namespace cloudloom {

/// Puts a queue policy's picks, reservations and promises into words and tables for the journal.
std::unique_ptr<QueueListener> queueNarrator(const Beliefs& beliefs, Journal& journal);

} // namespace cloudloom
