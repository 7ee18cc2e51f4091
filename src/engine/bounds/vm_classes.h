#pragma once

#include "engine/bounds/paths.h"

namespace cloudloom {

/// VMs and types that have the same cores, speed, boot and tariff.
struct VmClass {
    const Vm* spec;
    std::vector<int> vms;
    double atOnce = 0;
    /// In seconds. 0 if no task fits.
    double shortestTask = 0;
};

/// A task's least figures on the VMs of a class. They are infinite if it fits none.
struct TaskOnClass {
    double seconds = kInfinity;
    /// See BestCase::shareSeconds and ownCharge.
    double share = kInfinity;
    double charge = kInfinity;
};

/// The least time before a task can start on a class, and after it has finished there.
struct Margins {
    double head = kInfinity;
    double tail = kInfinity;
};

/// The classes, and the figures of each task on each.
struct ClassTables {
    /// From the slowest to the fastest.
    std::vector<VmClass> classes;
    std::vector<TaskOnClass> figures;

    int classCount() const { return static_cast<int>(classes.size()); }
    std::size_t cell(int task, int vmClass) const { return task * classes.size() + vmClass; }
};

/// In no order.
std::vector<VmClass> vmClasses(const BestCase& bestCase);
ClassTables tabulateClasses(const BestCase& bestCase);

/// By ClassTables::cell, for the schedules that use only the first `count` classes.
std::vector<Margins> marginsOn(const BestCase& bestCase, const Paths& paths, const ClassTables& tables, int count);

} // namespace cloudloom
