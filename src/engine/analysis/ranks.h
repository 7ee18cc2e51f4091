#pragma once

#include "engine/analysis/eligibility.h"

namespace cloudloom {

/// The averages by which list schedulers rank the tasks of a workflow.
class MeanCosts {
public:
    MeanCosts(const Problem& problem, const Eligibility& eligibility);

    /// Over the VMs that the task fits.
    double serviceSeconds(int task) const { return m_service[task]; }
    /// Over pairs of distinct VMs.
    double transferSeconds(double megabytes) const
    {
        return megabytes > 0 ? m_latency + megabytes * m_secondsPerMB : 0;
    }

    /// The longest path from each task's start to the end of the workflow.
    std::vector<double> upwardRanks() const;
    /// The longest path from the beginning of the workflow to each task's start.
    std::vector<double> downwardRanks() const;

private:
    void averageRoutes();

    const Problem& m_problem;
    std::vector<double> m_service;
    double m_latency = 0;
    double m_secondsPerMB = 0;
};

/// A task's run time at the reference speed or, if it has a table of run times, their mean over the VMs that it fits.
double nominalSeconds(const Problem& problem, const Eligibility& eligibility, int task);

} // namespace cloudloom
