#pragma once

#include "engine/commands/invocation.h"
#include "model/formats/import.h"

#include <functional>

namespace cloudloom {

std::vector<Option> generatorOptions();

/// `warn` gets the warnings about the workflows that it reads. Throws InputError.
Import generatedBy(const Invocation& invocation, const std::function<void(const std::string&)>& warn);

} // namespace cloudloom
