#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/planning/min_tree.h"
#include "engine/planning/plan_builder.h"

#include <map>
#include <queue>
#include <tuple>
#include <vector>

namespace cloudloom {

/// Of ready tasks that differ in length alone, the one that a rule would take first.
enum class Preference { Shortest, Longest, Unknown };

/// The bookkeeping of min-min and its kin: the tasks whose parents are placed, and where each would finish first.
class ReadyTasks {
public:
    /// A ready task. Those that cannot be taken before it stand behind it, unseen.
    class Contender {
    public:
        int task() const { return m_tasks.front(); }
        /// As of the last update(). Completion times only rise in between.
        int vm() const { return m_vms[m_best]; }
        double finish() const { return m_finish; }
        /// On the second-best VM; infinite if it fits only one.
        double secondFinish() const { return m_secondFinish; }

        double finishNow() const { return finishOn(m_best); }
        /// Makes vm() and finish() current and, if asked, secondFinish().
        void update(bool withSecond)
        {
            if (finishNow() != m_finish || (withSecond && m_vms.size() > 1 && finishOn(m_second) != m_secondFinish))
                compare();
        }

    private:
        friend class ReadyTasks;

        double finishOn(std::size_t index) const { return m_timings[index].finishIfFreeFrom(m_freeFrom[m_vms[index]]); }
        void compare();

        double m_finish = 0;
        double m_secondFinish = 0;
        std::size_t m_best = 0;
        std::size_t m_second = 0;
        /// The task that it began with.
        int m_id = kNone;
        /// A heap, by the rule's preference.
        std::vector<int> m_tasks;
        std::span<const int> m_vms;
        std::vector<Timing> m_timings;
        /// By VM. All contenders of one demand share it.
        const double* m_freeFrom = nullptr;
    };

    /// With these, of two tasks that have to wait for every VM and that differ in length alone, the longer finishes
    /// later on each. So a backlog is a few contenders, whenever its tasks became ready.
    static constexpr Features kMergesUnder = kBasicFeatures.with(
        {Feature::Edges, Feature::EdgeData, Feature::Arrivals, Feature::MultiCoreTasks, Feature::RuntimeTables,
         Feature::Datasets, Feature::Client, Feature::ClientSite, Feature::Contention, Feature::MultiCoreVms,
         Feature::TimeSharing, Feature::BootTimes, Feature::VmTypes});

    ReadyTasks(const Problem& problem, const Eligibility& eligibility, Preference preference, const Progress& stop);

    /// Empty once every task is placed.
    std::span<Contender> contenders() { return m_contenders; }
    /// The one that can finish first, and of equals the first in the file. Needs Preference::Shortest.
    Contender& earliest();
    /// Places each of these contenders on its vm(). They must be in the order of contenders().
    void place(std::span<Contender* const> chosen);
    double placedShare() const { return m_placed / m_problem.taskCount(); }
    Plan plan() const { return m_builder.plan(); }

private:
    /// A list of the Eligibility, and the part of a demand that can make a task wait.
    using DemandKey = std::pair<int, std::array<double, kResourceKinds.size()>>;
    /// What else a task's duration depends on: its input, output and datasets.
    using DataKey = std::tuple<double, double, std::vector<int>>;
    /// From when a contender, by its id, is ready on every VM.
    using Readiness = std::pair<double, int>;

    struct Demand {
        std::span<const int> vms;
        std::vector<double> freeFrom;
        int contenders = 0;
        std::priority_queue<Readiness, std::vector<Readiness>, std::greater<>> unmerged;
        /// The id of the contender that the others join.
        std::map<DataKey, int> backlogs;
    };

    void addRoots(const Progress& stop);
    void add(std::vector<int> tasks);
    void remove(Contender& contender);
    void survey(Contender& contender);
    void noteFinish(int task, double finish);
    void mergeBacklog(Demand& demand);
    void merge(Contender& from, int intoId);
    void placeFront(const Contender& contender);
    DemandKey keyOf(int task) const;
    double freeFrom(const DemandKey& key, int vm) const;
    auto comesLater() const
    {
        return [this](int task, int other) { return m_rankOf[task] > m_rankOf[other]; };
    }

    const Problem& m_problem;
    const Eligibility& m_eligibility;
    Preference m_preference;
    PlanBuilder m_builder;
    /// 1 for the resources that can run out before the cores do, else 0.
    Resources m_scarce{.cores = 1};
    std::vector<Contender> m_contenders;
    std::map<DemandKey, Demand> m_demands;
    // For each task: its place in the rule's preference, and the id of its contender.
    std::vector<int> m_rankOf;
    std::vector<int> m_idOf;
    /// By id: the place in m_contenders, or kNone.
    std::vector<int> m_placeOf;
    /// By task, the finish() of the contender that it leads.
    MinTree m_finishes;
    std::vector<int> m_parentsLeft;
    std::vector<int> m_newlyReady;
    std::vector<int> m_newlyCopied;
    double m_placed = 0;
};

} // namespace cloudloom
