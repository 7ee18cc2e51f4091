#pragma once

#include "model/result/result.h"

namespace cloudloom {

/// The figures by which a policy for services is judged together, since it can buy any one with the others.
struct ServiceOutcome {
    double joules = 0;
    double overloadShare = 0;
    double migrations = 0;
    double slaViolation = 0;

    /// It has less overload, or fewer migrations.
    bool gentlerThan(const ServiceOutcome& other) const;
};

/// Nothing for a run of tasks.
std::optional<ServiceOutcome> serviceOutcomeOf(const Metrics& metrics);
ServiceOutcome meanOutcome(std::span<const ServiceOutcome> outcomes);

/// As gapToBound(), but below 0 for a run that is under the bound because it overloads its hosts.
std::optional<double> signedGap(double value, double bound, bool overloads);

struct PolicyOutcome {
    std::string name;
    ServiceOutcome outcome;
};

/// Such as "energy 130.2 kWh, time overloaded 0.51%, migrations 912".
std::string outcomeText(const ServiceOutcome& outcome);
/// The first policy's energy, overload and migrations, and which of the others are better in any of the three.
std::string tradeOffText(const std::vector<PolicyOutcome>& policies);

} // namespace cloudloom
