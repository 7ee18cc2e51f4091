#pragma once

#include "model/base/progress.h"
#include "model/problem/problem.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// The figures that objectives are made of.
struct Outcome {
    double makespan = 0;
    double cost = 0;
    double maxVmCost = 0;
    double energy = 0;
    double meanResponse = 0;
    double resourceUse = 0;
    /// In grams.
    double carbon = 0;
    double energyCost = 0;
    /// By their place in metricInfos(), the other metrics that somebody has asked for. Mostly empty.
    std::vector<double> measured;
};

/// What the tasks of a lease need by their own sizes, whatever the clock shows.
struct LeaseNeeds {
    int attempts = 0;
    double coreSeconds = 0;
    double longestTask = 0;
};

/// A lease of the record, as it is billed.
struct LeaseBill {
    /// The beginning of its boot, and the release.
    double from;
    double to;
    /// From `from` on, in whole periods.
    double paidSeconds;
    double cost;
};

struct VmAccount {
    double firstStart = kInfinity;
    double lastFinish = 0;
    /// Task costs and sent data.
    double taskCharges = 0;
    double dataCharges = 0;
    /// Core-seconds of computing, at full speed.
    double computed = 0;
    /// Each resource x the seconds for which it was held, never counting more than the VM has.
    Resources held;
    /// With at least one task on it.
    double busySeconds = 0;
    LeaseNeeds needs;

    bool used() const { return firstStart != kInfinity; }
};

/// Turns what ran where into cost, energy and use. The metrics and the searches' evaluator both book into it.
class Ledger {
public:
    /// For an evaluator, which books a plan's tasks itself. Each VM is leased from its first start to its last finish.
    explicit Ledger(const Problem& problem);
    /// Books what the record has. Throws Cancelled.
    Ledger(const Problem& problem, const Schedule& schedule, const Progress& progress = {});

    void clear();
    /// Books a finished task on a VM that it had to itself or shared in space.
    void addTask(int task, int vm, double start, double finish, double computeSeconds);
    void addData(int fromVm, double price) { m_accounts[fromVm].dataCharges += price; }

    const VmAccount& account(int vm) const { return m_accounts[vm]; }
    /// For each of the record's leases, in its order.
    const std::vector<LeaseBill>& bills() const { return m_bills; }
    /// Over all the VM's leases.
    double leaseCost(int vm) const;
    double vmCost(int vm) const { return leaseCost(vm) + m_accounts[vm].taskCharges + m_accounts[vm].dataCharges; }
    /// Does not allocate. Its energy is right only where TaskPower::sumsSuffice; outcomeOf is right everywhere.
    Outcome outcome(std::span<const int> hostOf);

private:
    void addAttempt(int task, int vm, double start, double finish, double computeSeconds);
    void sweepOverlaps(const Schedule& schedule);
    void addNeeds(LeaseNeeds& needs, int task, int vm, double computeSeconds) const;
    void billLeases(const Schedule& schedule);
    double paidSeconds(const Lease& lease, const LeaseNeeds& needs) const;
    double energy(std::span<const int> hostOf, double makespan);
    double resourceUse(double makespan) const;

    const Problem* m_problem;
    std::vector<VmAccount> m_accounts;
    /// By VM, for the leases of a record. Empty without one.
    std::vector<double> m_rents;
    std::vector<LeaseBill> m_bills;
    std::vector<char> m_hostOn;
    double m_responseSum = 0;
};

} // namespace cloudloom
