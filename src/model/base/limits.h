#pragma once

#include <cstdint>

namespace cloudloom::limits {

constexpr int kTasks = 10'000'000;
constexpr int kEdges = 50'000'000;
constexpr int kVms = 100'000;
constexpr int kVmTypes = 1'000;
constexpr int kHosts = 100'000;
/// The failures, kills and checkpoints of one simulation.
constexpr int kMishaps = 5'000'000;
/// The steps of a run of services, x its VMs and hosts.
constexpr std::int64_t kServiceSteps = 500'000'000;
constexpr int kMigrations = 20'000'000;
constexpr int kReplications = 1'000'000;
constexpr std::int64_t kInputBytes = std::int64_t{2} << 30;
constexpr int kNesting = 64;

// Between these, no sum or quotient of a scenario's numbers can overflow.
constexpr double kLargest = 1e30;
constexpr double kSmallestRate = 1e-30;
constexpr int kCores = 1'000'000'000;

} // namespace cloudloom::limits
