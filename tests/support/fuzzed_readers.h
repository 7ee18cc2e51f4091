#pragma once

#include <functional>
#include <map>
#include <string>

namespace cloudloom::test {

/// Reads the bytes, and goes on to use what it got. InputError is a refusal; any other exception is a fault of ours.
using FuzzedReader = std::function<void(const std::string& bytes)>;

/// By the name of their folder in tests/fuzz/inputs.
const std::map<std::string, FuzzedReader>& fuzzedReaders();

} // namespace cloudloom::test
