#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/planning/plan_builder.h"

namespace cloudloom {

/// Of ready tasks that differ in length alone, the one that a rule would take first.
enum class Preference { Shortest, Longest, Unknown };

/// The bookkeeping of min-min and its kin: the tasks whose parents are placed, and where each would finish first.
class ReadyTasks {
public:
    /// A ready task. Those that cannot be taken before it stand behind it, unseen.
    class Contender {
    public:
        int task() const { return m_tasks.back(); }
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

        double finishOn(std::size_t index) const
        {
            return std::max(m_visits[index].ready, m_freeFrom[m_vms[index]]) + m_visits[index].duration;
        }
        void compare();

        double m_finish = 0;
        double m_secondFinish = 0;
        std::size_t m_best = 0;
        std::size_t m_second = 0;
        std::vector<int> m_tasks;
        std::span<const int> m_vms;
        std::vector<Visit> m_visits;
        /// By VM. All contenders of one demand share it.
        const double* m_freeFrom = nullptr;
    };

    ReadyTasks(const Problem& problem, const Eligibility& eligibility, Preference preference);

    /// Empty once every task is placed.
    std::span<Contender> contenders() { return m_contenders; }
    /// Places each of these contenders on its vm(). They must be in the order of contenders().
    void place(std::span<Contender* const> chosen);
    double placedShare() const { return m_placed / m_problem.taskCount(); }
    Plan plan() const { return m_builder.plan(); }

private:
    struct Demand {
        std::vector<double> freeFrom;
        int contenders = 0;
    };
    using DemandKey = std::array<double, kResourceKinds.size()>;

    void addRoots(Preference preference);
    void add(std::vector<int> tasks);
    void remove(Contender& contender);
    void survey(Contender& contender) const;
    void placeFront(const Contender& contender);
    DemandKey keyOf(int task) const;
    double freeFrom(const DemandKey& demand, int vm) const;

    const Problem& m_problem;
    const Eligibility& m_eligibility;
    PlanBuilder m_builder;
    std::vector<Contender> m_contenders;
    std::map<DemandKey, Demand> m_demands;
    std::vector<int> m_parentsLeft;
    std::vector<int> m_newlyReady;
    std::vector<int> m_newlyCopied;
    double m_placed = 0;
};

} // namespace cloudloom
