#pragma once

#include "model/formats/workflow.h"
#include "model/problem/task_graph.h"

namespace cloudloom {

/// Finds where each file that a job reads comes from: a parent, another job, which makes one more edge, or the client.
/// Adds all edges with their sizes to the import, which has a task for each job, and sets those tasks' inputs.
void addFileFlow(Import& imported, const WorkflowFile& workflow, std::vector<Dependency> declared,
                 const InputFile& file, Progress& progress);

} // namespace cloudloom
