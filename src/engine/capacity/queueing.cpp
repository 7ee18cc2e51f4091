#include "engine/capacity/queueing.h"

#include <algorithm>
#include <cmath>

namespace cloudloom {
namespace {

/// 1 / B is the sum over k of m! / ((m - k)! load^k). Just above the load, the terms fall at once, so nothing
/// overflows, and about 9 sqrt(load) of them count.
double blockingJustAbove(double load, int servers)
{
    double sum = 1;
    double term = 1;
    for (int factor = servers; factor > 0 && term > 1e-18 * sum; --factor) {
        term *= factor / load;
        sum += term;
    }
    return 1 / sum;
}

/// The share of late responses that the SLA leaves for waiting.
double slackOf(double serviceRate, const JobClass& sla)
{
    return (1 - sla.y) - std::exp(-serviceRate * sla.x);
}

} // namespace

MmmQueue::MmmQueue(double arrivalRate, double serviceRate)
    : m_serviceRate(serviceRate),
      m_load(arrivalRate / serviceRate),
      m_servers(static_cast<int>(m_load) + 1),
      m_blocking(blockingJustAbove(m_load, m_servers))
{
}

MmmQueue::MmmQueue(double arrivalRate, double serviceRate, int servers) : MmmQueue(arrivalRate, serviceRate)
{
    while (m_servers < servers)
        addServer();
}

void MmmQueue::addServer()
{
    ++m_servers;
    m_blocking = m_load * m_blocking / (m_servers + m_load * m_blocking);
}

double MmmQueue::waitingChance() const
{
    return m_servers * m_blocking / (m_servers - m_load + m_load * m_blocking);
}

/// C e^-t (1 - e^-dt) / d, with t in service times and d = m - 1 - load, in a form that holds at and near d = 0.
double MmmQueue::lateByWaiting(double seconds) const
{
    const double t = m_serviceRate * seconds;
    const double d = std::abs(m_servers - 1 - m_load);
    return waitingChance() * std::exp(-t * std::min(m_servers - m_load, 1.0)) * (d > 0 ? -std::expm1(-t * d) / d : t);
}

double MmmQueue::shareWithin(double seconds) const
{
    return shareCeiling(m_serviceRate, seconds) - lateByWaiting(seconds);
}

bool MmmQueue::meets(const JobClass& sla) const
{
    return lateByWaiting(sla.x) <= slackOf(m_serviceRate, sla);
}

double shareCeiling(double serviceRate, double seconds)
{
    return -std::expm1(-serviceRate * seconds);
}

bool attainable(double serviceRate, const JobClass& sla)
{
    return sla.y < shareCeiling(serviceRate, sla.x) && slackOf(serviceRate, sla) > 0;
}

int leastServers(double arrivalRate, double serviceRate, const JobClass& sla)
{
    MmmQueue queue(arrivalRate, serviceRate);
    while (!queue.meets(sla))
        queue.addServer();
    return queue.servers();
}

} // namespace cloudloom
