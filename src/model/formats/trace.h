#pragma once

#include "model/formats/import.h"

// What the readers of job logs have in common.

namespace cloudloom {

/// Makes the earliest arrival time 0.
void startAtZero(std::vector<Task>& tasks);

/// Gives the tasks one VM of the reference speed, with so many cores or those of the widest task.
void addTraceMachine(Scenario& scenario, double cores, double referenceMips);

/// Gives each task whose id an earlier one has a suffix.
void renameRepeats(Import& imported);

/// Counts the cores in use over time, which is all that some logs tell of their machine's size.
class CoreUse {
public:
    void add(double start, double seconds, double cores);
    /// As addTraceMachine() with the most cores that were in use at once. It says so in the warnings.
    void addMachine(Import& imported, double referenceMips);

private:
    /// By time, the change in cores.
    std::vector<std::pair<double, double>> m_changes;
};

} // namespace cloudloom
