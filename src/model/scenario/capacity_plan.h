#pragma once

#include <string>
#include <vector>

namespace cloudloom {

/// A stream of requests, and its service level: a share y of them is answered within x seconds.
struct JobClass {
    std::string id;
    /// Requests a second.
    double rate = 1;
    double x = 3;
    double y = 0.9;

    bool operator==(const JobClass&) const = default;
};

/// For SLA differences from `from` to below `to`, the angle in degrees of the heuristic's line.
struct AngleRow {
    double from = 0;
    double to = 0;
    double angle = 0;

    bool operator==(const AngleRow&) const = default;
};

/// For the simulation. The formula always takes them as exponential.
enum class ServiceTimes { Exponential, Fixed, Lognormal, Trace };

/// The question of how many servers keep some promises on response time. It may be an invalid draft.
struct CapacityPlan {
    /// Requests a second, of one server.
    double serviceRate = 1;
    /// Of one server.
    double pricePerHour = 0;
    std::vector<JobClass> classes;
    /// Empty for the published table.
    std::vector<AngleRow> angles;

    /// Trace draws from the run times of the scenario's tasks. Each kind is scaled to the service rate.
    ServiceTimes serviceTimes = ServiceTimes::Exponential;
    /// Of lognormal times: their standard deviation over their mean.
    double variation = 2;
    /// Measured for each number of servers that is tried.
    int requests = 1'000'000;
    int seed = 1;

    bool operator==(const CapacityPlan&) const = default;
};

} // namespace cloudloom
