#pragma once

#include "model/scenario/capacity_plan.h"

namespace cloudloom {

/// The most servers' worth of work that a plan may bring.
constexpr double kMostLoad = 1e7;

/// The M/M/m queue, served first come, first served.
class MmmQueue {
public:
    /// With the fewest servers that keep up.
    MmmQueue(double arrivalRate, double serviceRate);
    /// With so many, which must keep up.
    MmmQueue(double arrivalRate, double serviceRate, int servers);

    int servers() const { return m_servers; }
    void addServer();

    /// Erlang's C formula.
    double waitingChance() const;
    /// P(response <= seconds).
    double shareWithin(double seconds) const;
    bool meets(const JobClass& sla) const;

private:
    /// The chance that a response is late although its service alone is not.
    double lateByWaiting(double seconds) const;

    double m_serviceRate;
    double m_load;
    int m_servers;
    /// Erlang's B formula.
    double m_blocking;
};

/// The share that is answered within so long if nobody waits. No number of servers reaches it.
double shareCeiling(double serviceRate, double seconds);
bool attainable(double serviceRate, const JobClass& sla);

/// For an attainable SLA. The class's own rate plays no part.
int leastServers(double arrivalRate, double serviceRate, const JobClass& sla);

} // namespace cloudloom
