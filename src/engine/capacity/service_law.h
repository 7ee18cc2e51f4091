#pragma once

#include "engine/base/random.h"
#include "model/scenario/scenario.h"

namespace cloudloom {

/// The distribution of service times of a scenario's capacity plan, in units of their mean.
class ServiceLaw {
public:
    /// Throws InputError if it is to draw from tasks and none has a run time.
    explicit ServiceLaw(const Scenario& scenario);

    double draw(Random& random) const;
    /// P(service <= time).
    double shareWithin(double time) const;

private:
    void readTasks(const Scenario& scenario);

    ServiceTimes m_kind;
    /// Of the logarithm.
    double m_sigma;
    /// In rising order.
    std::vector<double> m_samples;
};

} // namespace cloudloom
