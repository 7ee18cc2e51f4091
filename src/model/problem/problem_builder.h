#pragma once

#include "model/problem/check.h"

namespace cloudloom {

/// The second half of checkScenario: resolves references, places the VMs and sets aside the tasks that cannot run.
class ProblemBuilder {
public:
    ProblemBuilder(CheckedScenario& checked, Diagnostics& diagnostics, const Progress& stop);
    void build(OnDemand onDemand);

private:
    /// From each of some tasks to each of some others.
    struct GroupEdge {
        IndexRange parents;
        IndexRange children;
        double size;
    };

    void resolveDatasets();
    void resolveWorkflows();
    void resolveTasks();
    std::string unknownVm(const std::string& id) const;
    TaskNeeds resolveNeeds(const Task& task, ObjectRef ref);
    void resolveEdges();
    void expandEdges(std::span<const GroupEdge> groups);
    int edgeEntry(int parent, int child) const;
    void checkGraph();
    void checkTargets();
    void checkServices();

    void rejectMisfits();
    std::optional<std::string> makeRoomFor(int task);
    void rejectDescendants();
    void reject(int task, const auto& reason);
    void dropRejected();
    void findTaskFeatures();
    void findPlatformFeatures();
    void findPowerFeatures();
    void settleVms();

    CheckedScenario& m_checked;
    const Scenario& m_scenario;
    Diagnostics& m_diagnostics;
    const Progress& m_stop;
    std::shared_ptr<Problem> m_problem;
    std::shared_ptr<Placement> m_placement;
    NameIndex m_taskNames;
    NameIndex m_datasetNames;
    std::vector<bool> m_rejected;
};

} // namespace cloudloom
