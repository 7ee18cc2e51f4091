#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// A workflow as DAX and WfFormat both describe it: jobs that read and write files.
struct Workflow {
    /// Bytes by file name.
    using Files = std::map<std::string, double>;

    struct Job {
        std::string id;
        std::string type;
        std::int64_t line = 0;
        std::optional<double> seconds;
        double cores = 1;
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
};

/// Turns files into edge sizes and inputs, and run times into lengths, on the default platform.
Import importWorkflow(const Workflow& workflow, const InputFile& file, const ImportOptions& options);

} // namespace cloudloom
