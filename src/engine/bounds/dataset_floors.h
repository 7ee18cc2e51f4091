#pragma once

#include "engine/bounds/best_case.h"

namespace cloudloom {

/// What the fetching of datasets takes in any schedule. A VM without a replica downloads a dataset before a task that
/// reads it computes there, and all the while some attempt of a reader holds a core of the VM.
class DatasetFloors {
public:
    explicit DatasetFloors(const BestCase& bestCase);

    /// Of the download, from whichever VM has the dataset by then.
    double seconds(int dataset, int vm) const;
    /// For the datasets that no other task reads.
    double ownSeconds(int task, int vm) const;
    /// By then at the earliest, the VM has all the task's datasets.
    double allThere(int task, int vm) const;

private:
    const Problem& m_problem;
    /// By VM.
    std::vector<Route> m_routes;
    // By dataset.
    std::vector<int> m_readers;
    std::vector<double> m_firstArrival;
};

} // namespace cloudloom
