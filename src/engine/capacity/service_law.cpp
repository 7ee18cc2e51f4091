#include "engine/capacity/service_law.h"

#include "model/base/errors.h"

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>

#include <numbers>

namespace cloudloom {

ServiceLaw::ServiceLaw(const Scenario& scenario)
    : m_kind(scenario.capacity->serviceTimes),
      m_sigma(std::sqrt(std::log1p(scenario.capacity->variation * scenario.capacity->variation)))
{
    if (m_kind == ServiceTimes::Trace)
        readTasks(scenario);
}

void ServiceLaw::readTasks(const Scenario& scenario)
{
    if (expandedCount(scenario.tasks) > limits::kTasks)
        throw InputError(Text::tr("The scenario is past the limit of %1 tasks.").arg(limits::kTasks));
    double sum = 0;
    for (const Task& task : scenario.tasks) {
        const PerVm& runtimes = task.details->runtimes;
        double seconds = runtimes.empty() ? task.length / scenario.referenceMips : 0;
        for (const auto& [vm, runtime] : runtimes)
            seconds += runtime / static_cast<double>(runtimes.size());
        if (seconds < 0 || !std::isfinite(seconds))
            throw InputError(
                Text::tr("Task %1 has no valid run time to draw service times from.").arg(excerpt(task.id)));
        m_samples.insert(m_samples.end(), memberCount(task), seconds);
        sum += seconds * memberCount(task);
    }
    if (sum == 0)
        throw InputError(Text::tr("Service times are to come from the scenario's tasks, and it has none with a run "
                                  "time. Import a trace first."));
    std::ranges::sort(m_samples);
    for (double& sample : m_samples)
        sample *= static_cast<double>(m_samples.size()) / sum;
}

double ServiceLaw::draw(Random& random) const
{
    switch (m_kind) {
    case ServiceTimes::Exponential:
        return random.draw(boost::random::exponential_distribution<double>());
    case ServiceTimes::Lognormal:
        return std::exp(random.draw(boost::random::normal_distribution<double>(-m_sigma * m_sigma / 2, m_sigma)));
    case ServiceTimes::Trace:
        return random.pick(m_samples);
    case ServiceTimes::Fixed:
        break;
    }
    return 1;
}

double ServiceLaw::shareWithin(double time) const
{
    if (time <= 0)
        return 0;
    switch (m_kind) {
    case ServiceTimes::Exponential:
        return -std::expm1(-time);
    case ServiceTimes::Lognormal:
        return std::erfc(-(std::log(time) / m_sigma + m_sigma / 2) / std::numbers::sqrt2) / 2;
    case ServiceTimes::Trace:
        return static_cast<double>(std::ranges::upper_bound(m_samples, time * (1 + kTolerance)) - m_samples.begin()) /
               static_cast<double>(m_samples.size());
    case ServiceTimes::Fixed:
        break;
    }
    return clearlyLess(time, 1) ? 0 : 1;
}

} // namespace cloudloom
