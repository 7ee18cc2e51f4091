#pragma once

#include "model/formats/cells.h"
#include "model/formats/import.h"

namespace cloudloom {

/// What the rows of a task table say of their tasks' ids and neighbours. Its lists go side by side with the tasks.
struct TaskLinks {
    struct Neighbours {
        int task;
        std::string parents;
        std::string sizes;
        std::string children;
    };

    std::vector<std::int64_t> lines;

    bool hasWorkflows = false;
    /// Only for the tasks that have any.
    std::vector<Neighbours> neighbours;
    /// The workflows and ids of the rows that gave no task.
    std::vector<std::pair<Label, std::string>> skipped;
    /// Else an id that is used again gets a suffix, unless edges depend on it.
    bool idsAreOwn = false;
    /// The MB in one unit of the sizes.
    double sizeFactor = 1;
};

/// Makes the ids unique, and adds the edges. Throws InputError with the line.
void linkTasks(Import& imported, const TaskLinks& links, const NumberStyle& numbers, const InputFile& file);

/// The cell from which linkTasks() reads these ids back.
std::string idListText(const Names& ids);

} // namespace cloudloom
