#pragma once

#include "model/formats/import.h"

#include <unordered_map>

namespace cloudloom {

/// A workflow as DAX and WfFormat both describe it: jobs that read and write files.
struct WorkflowFile {
    static constexpr double kUnsized = kInfinity;

    /// Bytes by file name.
    using Files = std::map<std::string, double>;

    struct Job {
        std::string id;
        std::string type;
        std::int64_t line = 0;
        std::optional<double> seconds;
        double cores = 1;
        /// MB.
        double ram = 0;
        Files inputs;
        Files outputs;
    };

    struct Precedence {
        std::string parent;
        std::string child;
        std::int64_t line = 0;
    };

    std::vector<Job> jobs;
    std::vector<Precedence> precedences;
    /// Bytes by file name, for the uses that are kUnsized.
    std::unordered_map<std::string, double> sizes;
};

/// Turns files into edges and inputs, and run times into lengths, on the default platform.
Import importWorkflow(WorkflowFile workflow, const InputFile& file, const ImportOptions& options, Progress& progress);

} // namespace cloudloom
