#include "engine/simulation/transfers.h"

namespace cloudloom {

Transfers::Transfers(const Platform& platform)
{
    if (platform.scenario().network.contention == Contention::Shared)
        m_shared.emplace(platform);
}

int Transfers::begin(const Transfer& transfer, const Route& route, double factor)
{
    const int index = static_cast<int>(m_record.size());
    m_record.push_back(transfer);
    if (factor != 1) {
        m_factors.resize(index, 1);
        m_factors.push_back(factor);
    }
    m_routes.emplace(index, route);
    m_timers.emplace(transfer.start + (contends(route) ? route.latency : route.seconds(transfer.size / factor)), index);
    return index;
}

bool Transfers::cut(double now, int transfer)
{
    Transfer& record = m_record[transfer];
    if (const auto timed = m_routes.extract(transfer)) {
        const Route& route = timed.mapped();
        const double sending = now - record.start - route.latency;
        record.size =
            sending > 0 && !contends(route) ? std::min(record.size, sending * route.bandwidth * factorOf(transfer)) : 0;
    } else if (const auto left = m_shared ? m_shared->remove(now, transfer) : std::nullopt) {
        record.size = std::max(record.size - *left * factorOf(transfer), 0.0);
    } else {
        return false;
    }
    record.cut = true;
    record.end = now;
    return true;
}

double Transfers::nextEvent(double now)
{
    return std::min(m_timers.empty() ? kInfinity : m_timers.top().first,
                    m_shared ? m_shared->nextFinish(now) : kInfinity);
}

void Transfers::takeEnded(double now, std::vector<int>& ended)
{
    const std::size_t first = ended.size();
    if (m_shared)
        m_shared->takeFinished(now, ended);
    for (; !m_timers.empty() && !clearlyLess(now, m_timers.top().first); m_timers.pop()) {
        const int index = m_timers.top().second;
        const auto timed = m_routes.extract(index);
        if (timed && contends(timed.mapped()))
            m_shared->add(now, index, m_record[index].from, m_record[index].to, timed.mapped(),
                          m_record[index].size / factorOf(index));
        else if (timed)
            ended.push_back(index);
    }
    for (const int index : std::span(ended).subspan(first))
        m_record[index].end = now;
}

} // namespace cloudloom
