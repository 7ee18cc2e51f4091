#include "engine/bounds/time_cost.h"

#include "engine/analysis/tariffs.h"

namespace cloudloom {
namespace {

/// A Lagrangian ascent. It puts a price on each second by which a path is late, and each task takes the class that is
/// cheapest at the sum of the prices of its paths. Any prices give a bound.
class TimeCostAscent {
public:
    TimeCostAscent(const BestCase& bestCase, double deadline)
        : m_graph(bestCase.problem().graph()), m_progress(bestCase.progress()), m_deadline(deadline)
    {
    }

    /// Adds the next task. False if it has no time on any class.
    bool addTask(std::span<const TaskOnClass> figures, std::span<const Margins> margins, std::span<const double> rents)
    {
        Activity activity{.choice = m_choices.size()};
        m_candidates.clear();
        for (std::size_t index = 0; index < figures.size(); ++index) {
            const double path = margins[index].head + figures[index].seconds + margins[index].tail;
            if (path == kInfinity || path > m_deadline)
                continue;
            m_candidates.push_back(
                {figures[index].charge + rents[index] * figures[index].share, figures[index].seconds});
            activity.head = std::min(activity.head, margins[index].head);
            activity.tail = std::min(activity.tail, margins[index].tail);
        }
        if (m_candidates.empty())
            return false;
        addConvexHull();
        m_bound += m_choices[activity.choice].cost;
        m_activities.push_back(activity);
        return true;
    }

    double climb(std::int64_t effort)
    {
        if (m_deadline == kAbsent || !m_graph.hasEdges())
            return m_bound;
        m_order = m_graph.topologicalOrder(m_progress);
        while (m_work < effort && m_bound != kInfinity && shortenLongestPath())
            m_progress.report(0);
        return m_bound;
    }

private:
    struct Choice {
        double cost;
        double seconds;
        /// The price of a second from which the next choice is better.
        double until = kInfinity;
    };

    struct Activity {
        std::size_t choice;
        double price = 0;
        double head = kInfinity;
        double tail = kInfinity;
        /// On the longest path to it.
        double finish = 0;
        int before = kNone;
    };

    /// From the cheapest candidate to the fastest.
    void addConvexHull()
    {
        m_choices.push_back(
            std::ranges::min(m_candidates, {}, [](const Choice& c) { return std::pair(c.cost, c.seconds); }));
        for (;;) {
            Choice& last = m_choices.back();
            const Choice* next = nullptr;
            for (const Choice& other : m_candidates) {
                const double saved = last.seconds - other.seconds;
                if (saved > 0 && (other.cost - last.cost) / saved < last.until) {
                    last.until = (other.cost - last.cost) / saved;
                    next = &other;
                }
            }
            if (!next)
                return;
            m_choices.push_back(*next);
        }
    }

    /// The last task of the longest path.
    int traceLongestPath()
    {
        int last = m_order.front();
        const auto length = [&](int task) { return m_activities[task].finish + m_activities[task].tail; };
        for (const int task : m_order) {
            Activity& activity = m_activities[task];
            double start = activity.head;
            activity.before = kNone;
            for (const Dependency& edge : m_graph.incoming(task)) {
                if (m_activities[edge.parent].finish >= start) {
                    start = m_activities[edge.parent].finish;
                    activity.before = edge.parent;
                }
            }
            activity.finish = start + m_choices[activity.choice].seconds;
            last = length(task) >= length(last) ? task : last;
        }
        m_work += std::ssize(m_order) + std::ssize(m_graph.edges());
        return last;
    }

    /// Raises that path's price until it is on time. False if it was.
    bool shortenLongestPath()
    {
        const int last = traceLongestPath();
        double late = m_activities[last].finish + m_activities[last].tail - m_deadline;
        if (late <= 0)
            return false;
        m_steps.clear();
        for (int task = last; task != kNone; task = m_activities[task].before) {
            const Activity& activity = m_activities[task];
            for (std::size_t choice = activity.choice; m_choices[choice].until != kInfinity; ++choice)
                m_steps.emplace_back(std::max(m_choices[choice].until - activity.price, 0.0), task);
        }
        std::ranges::sort(m_steps);
        m_work += 8 * std::ssize(m_steps);
        double raised = 0;
        for (auto step = m_steps.begin(); late > 0; ++step) {
            if (step == m_steps.end()) {
                m_bound = kInfinity;
                break;
            }
            m_bound += (step->first - raised) * late;
            raised = step->first;
            const std::size_t choice = m_activities[step->second].choice++;
            late -= m_choices[choice].seconds - m_choices[choice + 1].seconds;
        }
        for (int task = last; task != kNone; task = m_activities[task].before)
            m_activities[task].price += raised;
        return true;
    }

    const TaskGraph& m_graph;
    Progress& m_progress;
    double m_deadline;
    double m_bound = 0;
    std::int64_t m_work = 0;
    std::vector<int> m_order;
    std::vector<Activity> m_activities;
    /// Those of each task, side by side.
    std::vector<Choice> m_choices;
    std::vector<Choice> m_candidates;
    /// The rises of the price at which a task of the path moves on to its next choice.
    std::vector<std::pair<double, int>> m_steps;
};

} // namespace

double leastRentPerSecond(const Vm& vm, double deadline)
{
    if (deadline == kAbsent || deadline <= vm.bootTime)
        return rentOf(vm, 1);
    // The longest lease, or the longest that fills its periods.
    double paidPerBusy = inWholePeriods(vm, deadline, kRoundingSlack) / (deadline - vm.bootTime);
    const double filled = vm.billingPeriod > 0 ? std::floor(deadline / vm.billingPeriod) * vm.billingPeriod : 0;
    if (filled > vm.bootTime)
        paidPerBusy = std::min(paidPerBusy, filled / (filled - vm.bootTime));
    return rentOf(vm, paidPerBusy);
}

double costOfShortPaths(const BestCase& bestCase, const ClassTables& tables, std::span<const Margins> margins,
                        double deadline, std::int64_t effort)
{
    std::vector<double> rents;
    rents.reserve(tables.classes.size());
    for (const VmClass& vmClass : tables.classes)
        rents.push_back(leastRentPerSecond(*vmClass.spec, deadline));
    TimeCostAscent ascent(bestCase, deadline);
    for (int task = 0; task < bestCase.problem().taskCount(); ++task) {
        bestCase.progress().throwIfCancelled(task);
        const std::size_t first = tables.cell(task, 0);
        if (!ascent.addTask(std::span(tables.figures).subspan(first, rents.size()), margins.subspan(first), rents))
            return kInfinity;
    }
    return ascent.climb(effort);
}

} // namespace cloudloom
