#pragma once

#include "model/base/field.h"
#include "model/base/label.h"
#include "model/scenario/capacity_plan.h"
#include "model/scenario/lesson.h"
#include "model/scenario/uncertainty.h"

#include <memory>

// Units throughout: seconds, MI, MIPS per core, MB, MB/s, watts.
// A `count` of 0 is a single object; a count of n is a group whose members are id-1 to id-n.

namespace cloudloom {

enum class PlacementPolicy { FirstFit, BestFit, WorstFit, NextFit };
enum class Sharing { Space, Time };
enum class Contention { None, Shared };
enum class EdgeData { Push, Pull };

constexpr double kDefaultMips = 1000;

struct Host {
    std::string id;
    int count = 0;
    int cores = 1;
    double mips = kDefaultMips;
    double ram = kAbsent;
    double disk = kAbsent;
    double idleWatts = 0;
    double busyWatts = 0;
    /// At equal steps from idle to full, in place of those two.
    NumberList watts;
    double sleepAfter = kAbsent;
    double sleepWatts = 0;

    bool operator==(const Host&) const = default;
};

struct Datacenter {
    std::string id;
    PlacementPolicy placement = PlacementPolicy::FirstFit;
    std::vector<Host> hosts;
    double pue = 1;
    /// In g/kWh.
    Signal carbon;
    Signal pricePerKwh;

    bool operator==(const Datacenter&) const = default;
};

struct Vm {
    std::string id;
    int count = 0;
    /// A host, a group of hosts or a datacenter. Empty means anywhere.
    std::string host;
    int cores = 1;
    double mips = kDefaultMips;
    double ram = kAbsent;
    double disk = kAbsent;
    double bandwidth = kAbsent;
    Sharing sharing = Sharing::Space;
    double pricePerHour = 0;
    double billingPeriod = 0;
    double bootTime = 0;
    bool onDemand = false;
    std::string cluster;
    /// Makes it a service: the share of its cores x MIPS that it demands in each step.
    NumberList load;

    bool operator==(const Vm&) const = default;
};

/// What a cloud offers. Its VMs exist only while they are leased, and are named id-1, id-2 and so on.
/// It has no `count`, and is on demand whatever `onDemand` says.
struct VmType : Vm {
    /// How many may be leased at once.
    double limit = kAbsent;

    bool operator==(const VmType&) const = default;
};

struct NetworkSettings {
    Contention contention = Contention::None;
    EdgeData edgeData = EdgeData::Push;
    double bandwidth = kAbsent;
    double latency = 0;
    double pricePerMB = 0;
    double migrationBandwidth = 62.5;

    bool operator==(const NetworkSettings&) const = default;
};

/// Joins two datacenters, or two VMs or groups of VMs, in both directions.
struct Link {
    std::string from;
    std::string to;
    double bandwidth = kAbsent;
    double latency = 0;
    double pricePerMB = 0;

    bool operator==(const Link&) const = default;
};

struct Client {
    double upload = kAbsent;
    double download = kAbsent;
    /// Where it sits. Empty makes it equally near to all.
    std::string datacenter;

    bool operator==(const Client&) const = default;
};

struct Dataset {
    std::string id;
    double size = 0;
    Names replicas;

    bool operator==(const Dataset&) const = default;
};

/// Tasks that arrive together, and are judged by the finish of the last.
struct Workflow {
    std::string id;
    double arrival = 0;
    /// A time on the clock.
    double deadline = kAbsent;

    bool operator==(const Workflow&) const = default;
};

/// The fields that the jobs of a trace lack, kept apart so that millions of those stay small.
struct TaskDetails {
    double deadline = kAbsent;
    double ram = 0;
    double disk = 0;
    double bandwidth = 0;
    double input = 0;
    double output = 0;
    /// The true compute time is the stated one x this.
    double overrun = 1;
    Names reads;
    std::string vm;
    PerVm runtimes;
    PerVm costs;

    bool operator==(const TaskDetails&) const = default;
};

/// Behaves as a TaskDetails value; copies share it until one is edited.
class SharedDetails {
public:
    const TaskDetails& operator*() const;
    const TaskDetails* operator->() const { return &**this; }
    TaskDetails& edit();
    /// True only if every field has its default.
    bool untouched() const { return !m_details; }
    bool operator==(const SharedDetails& other) const { return m_details == other.m_details || **this == *other; }

private:
    std::shared_ptr<TaskDetails> m_details;
};

struct Task {
    std::string id;
    int count = 0;
    int cores = 1;
    double length = 0;
    double arrival = 0;
    /// At the scenario's reference speed.
    double estimate = kAbsent;
    Label type;
    Label user;
    Label workflow;
    SharedDetails details;

    bool operator==(const Task&) const = default;
};

/// An end that names a group stands for each of its members.
struct Edge {
    std::string from;
    std::string to;
    double size = 0;

    bool operator==(const Edge&) const = default;
};

struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

using Positions = std::map<std::string, Position>;

/// Where things are drawn, by id. It has no effect on a run.
struct Layout {
    Positions platform;
    Positions datasets;
    Positions tasks;
    std::optional<Position> client;

    bool operator==(const Layout&) const = default;
};

/// What the user drew or imported. It may be an invalid draft; checkScenario turns it into a Problem.
struct Scenario {
    std::string name;
    std::string description;
    double referenceMips = kDefaultMips;
    double loadStep = 300;
    std::vector<Datacenter> datacenters;
    std::vector<Vm> vms;
    std::vector<VmType> vmTypes;
    NetworkSettings network;
    std::vector<Link> links;
    std::optional<Client> client;
    std::vector<Dataset> datasets;
    std::vector<Workflow> workflows;
    std::vector<Task> tasks;
    std::vector<Edge> edges;
    Uncertainty uncertainty;
    Layout layout;
    /// These have no effect on a schedule.
    std::optional<CapacityPlan> capacity;
    std::optional<Lesson> lesson;

    bool operator==(const Scenario&) const = default;
};

/// How many objects an entry stands for.
int memberCount(const auto& entry)
{
    return std::max(entry.count, 1);
}

/// The id of an entry's member, counted from 0.
std::string memberId(const auto& entry, int member)
{
    return entry.count == 0 ? entry.id : entry.id + '-' + std::to_string(member + 1);
}

std::int64_t expandedCount(const auto& entries)
{
    std::int64_t total = 0;
    for (const auto& entry : entries)
        total += memberCount(entry);
    return total;
}

/// It has VMs, or types to lease them from.
inline bool offersVms(const Scenario& scenario)
{
    return !scenario.vms.empty() || !scenario.vmTypes.empty();
}

/// Some VM has a load.
bool hasServices(const Scenario& scenario);

/// The sum of length x cores over all tasks.
double totalWorkMi(const Scenario& scenario);

/// Adds the workflows that tasks name and the scenario lacks. Each arrives with its first task.
void declareWorkflows(Scenario& scenario);

/// True if both give the same results: names, descriptions and positions may differ.
bool sameModel(const Scenario& a, const Scenario& b);

/// Replaces the datacenters, VMs, types, network, links and client with those of `platform`, and the uncertainty if
/// that has any. Services are the workload, so they stay, and the platform then gives no VMs.
void adoptPlatform(Scenario& scenario, const Scenario& platform);

} // namespace cloudloom
