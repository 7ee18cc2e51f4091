#include "engine/algorithms/algorithm.h"

#include "engine/analysis/ranks.h"
#include "engine/base/parameters.h"
#include "engine/narration/lease_narration.h"
#include "engine/narration/narration.h"
#include "engine/planning/lease_builder.h"
#include "engine/search/assignments.h"
#include "engine/search/pareto.h"
#include "engine/search/selection.h"
#include "engine/watch/journal.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

namespace cloudloom {
namespace {

class Moheft {
public:
    explicit Moheft(const Context& context)
        : m_context(context),
          m_problem(context.problem),
          m_width(context.whole("schedules")),
          m_order(m_problem.graph().orderBy(upwardRanks(m_problem, context.eligibility, context.progress),
                                            context.progress))
    {
        constexpr std::size_t bytesPerTask = 256;
        requireMemoryForPlans(m_problem, static_cast<std::int64_t>(m_width), bytesPerTask);
        m_partials.emplace_back(m_problem);
    }

    Answer run()
    {
        for (const int task : m_order) {
            m_context.progress.report(static_cast<double>(m_steps.size()) / m_problem.taskCount());
            extendBy(task, m_steps.emplace_back(bestExtensions(task)));
        }
        return front();
    }

private:
    /// A partial schedule with one more task.
    struct Extension {
        int partial;
        Bid bid;
        ParetoPoint point;
    };

    std::vector<Extension> bestExtensions(int task) const
    {
        std::vector<Extension> all;
        std::vector<Bid> bids;
        for (int index = 0; index < std::ssize(m_partials); ++index) {
            const LeaseBuilder& partial = m_partials[index];
            partial.bidsFor(task, bids);
            for (const Bid& bid : bids)
                all.push_back(
                    {index, bid, {0, {std::max(partial.makespan(), bid.slot.finish), partial.cost() + bid.cost}}});
        }
        // Of equal points, the one where the task ends first stays.
        std::ranges::stable_sort(all, {}, [](const Extension& each) { return each.bid.slot.finish; });
        std::vector<ParetoPoint> points(all.size());
        std::ranges::transform(all, points.begin(), &Extension::point);
        std::vector<Extension> kept;
        for (const Survivor& survivor : fittest(points, m_width))
            kept.push_back(all[survivor.index]);
        return kept;
    }

    void extendBy(int task, const std::vector<Extension>& extensions)
    {
        std::vector<LeaseBuilder> extended;
        extended.reserve(extensions.size());
        for (auto next = extensions.begin(); next != extensions.end(); ++next) {
            LeaseBuilder& partial = m_partials[next->partial];
            if (std::ranges::count(next, extensions.end(), next->partial, &Extension::partial) > 1)
                extended.push_back(partial);
            else
                extended.push_back(std::move(partial));
            extended.back().place(task, next->bid);
        }
        m_partials = std::move(extended);
    }

    /// By the simulator's figures, and with the best by the run's objective first.
    Answer front() const
    {
        Evaluator evaluator(m_problem, false, m_context.objective.measured());
        std::vector<Candidate> plans;
        std::vector<ParetoPoint> points;
        for (const LeaseBuilder& partial : m_partials) {
            Candidate& candidate = plans.emplace_back(Candidate{partial.plan(m_order)});
            candidate.outcome = evaluator.evaluate(candidate.plan, m_context.progress);
            candidate.score = m_context.objective.score(candidate.outcome);
            points.push_back({0, {candidate.outcome.makespan, candidate.outcome.cost}});
        }
        std::vector<int> members = sortIntoFronts(points).front();
        std::ranges::stable_sort(
            members, {}, [&](int index) { return std::pair(plans[index].score.violation, plans[index].score.value); });
        if (m_context.journal)
            narrateLeases(m_context, plans[members.front()].plan, choicesOf(members.front()));
        std::vector<Proposal> proposals;
        proposals.reserve(members.size());
        for (const int index : members)
            proposals.push_back(
                {std::move(plans[index].plan), Text::tr("Plan %1 of %2").arg(proposals.size() + 1, members.size())});
        return proposals;
    }

    /// Along the partial schedules from which this whole one grew.
    std::vector<LeaseChoice> choicesOf(int index) const
    {
        std::vector<LeaseChoice> choices;
        for (auto step = std::ssize(m_steps) - 1; step >= 0; index = m_steps[step--][index].partial) {
            if (step >= Journal::kMostDecisions)
                continue;
            const Bid& bid = m_steps[step][index].bid;
            choices.push_back(
                {.task = m_order[step],
                 .reason = Text::tr("%1 is tried on each VM in each kept schedule. In the one that leads to the "
                                    "answer, it goes to %2, ends at %3 s, and adds %5 to the cost."),
                 .bids = {bid},
                 .chosen = bid,
                 .tables = {keptTable(m_steps[step], index)}});
        }
        std::ranges::reverse(choices);
        return choices;
    }

    ReportTable keptTable(const std::vector<Extension>& kept, int chosen) const
    {
        ReportTable table{Text::tr("The schedules that are kept"),
                          {Text::tr("Number"), Text::tr("Extends schedule"), Text::tr("VM"), Text::tr("Makespan (s)"),
                           Text::tr("Cost")}};
        for (int index = 0; index < std::ssize(kept); ++index) {
            const auto& [partial, bid, point] = kept[index];
            if (index >= Journal::kMostRows && index != chosen)
                continue;
            table.rows.push_back(
                {index + 1.0, partial + 1.0, m_problem.vm(bid.slot.vm).id(), point.values[0], point.values[1]});
            if (index == chosen)
                markLastRow(table);
        }
        return table;
    }

    const Context& m_context;
    const Problem& m_problem;
    std::size_t m_width;
    std::vector<int> m_order;
    std::vector<LeaseBuilder> m_partials;
    /// For each task so far, how the partial schedules came about.
    std::vector<std::vector<Extension>> m_steps;
};

} // namespace

Algorithm moheftAlgorithm()
{
    return {.id = "moheft",
            .name = Text::tr("MOHEFT"),
            .family = Family::Leasing,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Works like HEFT, but keeps several partial schedules with different times and costs. "
                                "The result is a Pareto front. Use it to see what a shorter deadline would cost."),
            .source = "Durillo and Prodan 2014",
            .parameters = {wholeParameter("schedules", Text::tr("Schedules kept (K)"), 10, 2, 1000,
                                          Text::tr("The maximum number of plans on the Pareto front."))},
            .leasing = Leasing::AnyNumber,
            .solve = [](Context& context) { return Moheft(context).run(); }};
}

} // namespace cloudloom
