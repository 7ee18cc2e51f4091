#pragma once

#include "engine/loom/fleet_plan.h"
#include "engine/prediction/predictor.h"

#include <vector>

namespace cloudloom {

/// The times, leases and bills of a FleetPlan, in a few passes over its tasks and edges. Not for several threads.
class FleetTimetable {
public:
    /// With these, the Plan that it gives ends when it says, and costs no more. Beyond them it estimates.
    static constexpr Features kExactFor =
        kBasicFeatures.with({Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals,
                             Feature::MultiCoreTasks, Feature::RuntimeTables, Feature::Client, Feature::ClientSite,
                             Feature::MultiCoreVms, Feature::BootTimes, Feature::VmTypes});

    struct MachineLease {
        int machine;
        int firstTask;
        /// The machine's lease before it, or kNone.
        int earlier;
        /// The first start and the last finish.
        double start;
        double end;
        double taskSeconds = 0;
        double heldStart = 0;
        double heldEnd = 0;

        /// From its first start until then at most.
        double lengthUntil(double due) const { return std::clamp(due, start, end) - start; }
    };

    explicit FleetTimetable(const VmOffers& offers);

    /// Takes the whole plan.
    void run(const FleetPlan& plan);

    // Or a step at a time, for a list rule: begin, append each task after its parents, and finish.
    void begin(const FleetPlan& plan);
    void addMachine(const FleetPlan::Machine& machine);
    /// What the task's edges ask on the machine, or on one of the network class that ran no parent.
    Timing edgesOn(int task, int machine);
    Timing edgesElsewhere(int task, int networkClass);
    bool inUse(int machine) const { return m_machines[machine].lease != kNone; }
    /// When the machine has room for the task, after those that it has been given.
    double roomFrom(int task, int machine) const;
    /// What running then adds to the machine's bills.
    double addedRent(int machine, double start, double finish) const;
    void append(int task, int machine);
    void finish(const FleetPlan& plan);

    /// It has the makespan, the cost and the mean response.
    const Outcome& outcome() const { return m_outcome; }
    /// The rent if each lease's last period were billed by the root of the share that is used. It falls as a lease
    /// comes closer to saving a period.
    double smoothRent() const;
    /// The cost if every machine were done when it is due.
    double costWhenDue(const FleetPlan& plan) const;
    /// With the tasks held back, where that pays.
    const std::vector<MachineLease>& leases() const { return m_leases; }
    Plan planFor(const FleetPlan& plan) const;

    // These are the earliest times, before any task is held back.
    double startOf(int task) const { return m_times[task].start; }
    double finishOf(int task) const { return m_senders[task].finish; }
    /// When its machine had room for it.
    double roomOf(int task) const { return m_times[task].room; }

    /// Finds the longest paths to the end, which the following need. A machine that is due before the horizon ends
    /// with the difference, so a path that makes it overdue passes the horizon.
    void findTails(const FleetPlan& plan, double horizon = 0);
    /// From the task's start.
    double tailOf(int task) const { return m_tails[task]; }
    /// From its finish, by way of its children; and of the task that waits for its room.
    double dataTailOf(int task) const { return m_dataTails[task]; }
    double machineTailOf(int task) const { return m_machineTails[task]; }
    /// The longest path through the task.
    double pathThrough(int task) const { return startOf(task) + tailOf(task); }
    /// Sorts the order by the earliest starts at 0, by the latest at 1, or between. No machine's order changes.
    void sortOrder(FleetPlan& plan, double lateShare) const;

private:
    /// What a child needs of its parent.
    struct Sender {
        double finish;
        /// Equal for the tasks of one VM.
        int vm;
        int networkClass;
    };

    struct TaskTimes {
        double room;
        double start;
        double duration;
        int lease;
        /// On its machine: the task that starts next, and the one that takes its room.
        int next;
        int waiter;
    };

    struct Running {
        double finish;
        int task;
    };

    struct MachineState {
        const VmOffer* offer;
        int offerIndex;
        FleetPlan::Release release;
        bool oneCore;
        int vm;
        int lease;
        int lastTask;
        /// No task starts before it.
        double notBefore;
        Resources held;
        /// The latest finish first. Only with several cores.
        std::vector<Running> running;
    };

    Timing edgesTo(int task, int vm, int networkClass);
    double dataPrice(int task, int vm, int networkClass) const;
    double makeRoom(int task, MachineState& machine);
    bool outlastsPayment(const MachineState& machine, double start) const;
    bool releaseBefore(int task, MachineState& machine, Timing& edges);
    void holdBack(const FleetPlan& plan, double rent);
    const VmOffer& offerOf(const MachineLease& lease) const { return *m_machines[lease.machine].offer; }

    const VmOffers* m_offers;
    const Problem* m_problem;
    const Dependency* m_edges;
    bool m_pricesData;
    /// It only grows, so that no run allocates.
    std::vector<MachineState> m_machines;
    int m_machineCount = 0;
    int m_vmCount = 0;
    /// By offer, the VMs that no machine has taken.
    std::vector<int> m_vmsLeft;
    std::vector<Sender> m_senders;
    std::vector<TaskTimes> m_times;
    /// By edge, from the parent's finish to the child's earliest start.
    std::vector<double> m_delays;
    std::vector<MachineLease> m_leases;
    std::vector<double> m_tails;
    std::vector<double> m_dataTails;
    std::vector<double> m_machineTails;
    std::vector<double> m_latest;
    double m_charges = 0;
    double m_responses = 0;
    Outcome m_outcome;
    bool m_holds = false;
};

/// For a single plan.
Plan planOfFleet(const VmOffers& offers, const FleetPlan& plan);

} // namespace cloudloom
