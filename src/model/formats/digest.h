#pragma once

#include "model/scenario/scenario.h"

#include <cstdint>

namespace cloudloom {

/// SHA-256.
std::string hexDigest(std::string_view bytes);

/// Of all that decides a result. Names, descriptions, positions and the lesson do not count.
std::string modelDigest(Scenario scenario);

/// A seed that tells nothing of its parts, or of any other such seed.
std::uint64_t seedOf(const Names& parts);

} // namespace cloudloom
