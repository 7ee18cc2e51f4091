#pragma once

#include "engine/commands/invocation.h"
#include "engine/run/runner.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

// What the Python package asks of the engine. Nothing here touches Python, so all of it runs without the GIL.

namespace cloudloom {

/// Keyword arguments, spelled as on the command line.
using Flags = std::map<std::string, Names>;

/// A checked scenario, with what is known of its origin.
struct LoadedScenario {
    std::shared_ptr<const Scenario> scenario;
    /// As it appears in messages.
    std::string source;
    /// Those of the import.
    Names warnings;
    /// JSON.
    std::string summary;
    double readSeconds = 0;
};

/// JSON: by the package's function, the options that it takes.
std::string optionsText();

/// From INPUT, or from the text.
LoadedScenario loadScenario(const Flags& flags, const std::optional<std::string>& text, RunMonitor& monitor);
LoadedScenario generateScenario(const Flags& flags);

RunRequest requestFor(const LoadedScenario& loaded, const Flags& flags);
Result runRequest(const LoadedScenario& loaded, const RunRequest& request, RunMonitor& monitor);

/// An algorithm's id, its name in the comparison, and its NAME=VALUE settings.
using GivenEntrant = std::tuple<std::string, std::string, Names>;
/// JSON: the statistics, and the table of all runs. An input is a scenario or a path, and the first path may be that
/// of an experiment.
std::string compareScenarios(const std::vector<std::variant<LoadedScenario, std::string>>& inputs,
                             const std::vector<GivenEntrant>& entrants, const Flags& flags, RunMonitor& monitor);

/// JSON: the ids of the tasks and of the VMs, by number.
std::string idsText(const Problem& problem);

} // namespace cloudloom
