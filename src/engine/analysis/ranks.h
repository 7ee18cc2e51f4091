#pragma once

#include "engine/analysis/eligibility.h"

namespace cloudloom {

/// The averages by which list schedulers rank the tasks of a workflow. Whatever takes `stop` throws Cancelled.
class MeanCosts {
public:
    MeanCosts(const Problem& problem, const Eligibility& eligibility, const Progress& stop = {});

    /// Over the VMs that the task fits.
    double serviceSeconds(int task) const { return m_service[task]; }
    /// The mean latency + the size ÷ the mean bandwidth, over pairs of distinct VMs.
    double transferSeconds(double megabytes) const { return m_meanRoute.seconds(megabytes); }

    /// The longest path from each task's start to the end of the workflow.
    std::vector<double> upwardRanks(const Progress& stop = {}) const;
    /// The longest path from the beginning of the workflow to each task's start.
    std::vector<double> downwardRanks(const Progress& stop = {}) const;

private:
    void averageRoutes();

    const Problem& m_problem;
    std::vector<double> m_service;
    Route m_meanRoute;
};

/// A task's run time at the reference speed or, if it has a table of run times, their mean over the VMs that it fits.
double nominalSeconds(const Problem& problem, const Eligibility& eligibility, int task);
/// For each task.
std::vector<double> nominalSeconds(const Problem& problem, const Eligibility& eligibility, const Progress& stop);

/// Each task's upward rank.
inline std::vector<double> upwardRanks(const Problem& problem, const Eligibility& eligibility, const Progress& stop)
{
    return MeanCosts(problem, eligibility, stop).upwardRanks(stop);
}

} // namespace cloudloom
