#pragma once

#include "model/scenario/scenario.h"

#include <cstdint>

namespace cloudloom {

class Draw;

/// The part of a scenario that a generator replaces.
enum class Generated { Workload, Datasets, Platform };

using SourceWorkflows = std::vector<std::shared_ptr<const Scenario>>;

/// All that forms, flags, help and the shared tests know of a generator.
struct Generator {
    std::string id;
    Text name;
    Generated part;
    Text summary;
    std::vector<Parameter> parameters;
    /// Throws InputError for arguments that do not go together, or with the scenario.
    void (*apply)(Scenario& scenario, Draw& draw) = nullptr;
    /// It builds on workflows that the user gives it.
    bool takesWorkflows = false;
};

const std::vector<Generator>& generators();
/// Throws InputError, naming the valid ids.
const Generator& findGenerator(std::string_view id);

/// `base` with the generator's part replaced. A workload for a base without VMs comes with the default platform.
/// The same base, arguments and seed give the same scenario. One that takes workflows and is given none takes the
/// base's tasks as its only one. Throws InputError.
Scenario generate(const Generator& generator, const Arguments& arguments, std::uint64_t seed, Scenario base = {},
                  SourceWorkflows workflows = {});

} // namespace cloudloom
