#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/base/random.h"
#include "engine/simulation/plan.h"

#include <memory>
#include <vector>

namespace cloudloom {

/// Small random changes to a finished plan, which may lease VMs and hold tasks back. They keep the types' limits
/// whatever the times turn out to be, and so leave alone the VMs of its successions.
class PlanMoves {
public:
    /// The plan has an order. Throws Cancelled.
    PlanMoves(const Problem& problem, const Eligibility& eligibility, const Plan& plan, Random& random,
              Progress& progress);

    /// Its order changes in place.
    const Plan& plan() const { return m_plan; }
    Plan snapshot() const;

    /// False if it found nothing to change.
    bool change();
    void undo();

private:
    bool tryChange();
    bool isFixed(int task) const { return m_chained[m_formerVms[task]]; }
    bool send(int task, int vm);
    int destinationFor(int task);
    int anyVmFor(int task);
    int nearPlace(int place);
    int slideTowards(int place, int target);
    bool reorder(int place);
    bool swapTasks(int place, int otherPlace);
    bool swapTails(int place, int vm);
    bool sendBranch(int task, int vm);
    bool sendVmsTasks(int task);
    bool changeHolds(int place);

    const Problem& m_problem;
    const Eligibility& m_eligibility;
    Random& m_random;
    Plan m_plan;
    std::shared_ptr<std::vector<int>> m_order;
    /// By VM.
    std::vector<bool> m_chained;

    std::vector<int> m_formerVms;
    std::vector<int> m_formerOrder;
    std::vector<double> m_formerHolds;
    std::vector<int> m_scratch;
};

} // namespace cloudloom
