#include "engine/comparison/comparison.h"

#include "engine/comparison/amounts.h"
#include "engine/comparison/replicated.h"
#include "engine/run/fairness.h"
#include "engine/statistics/findings.h"

#include <functional>
#include <iterator>
#include <ranges>

namespace cloudloom {
namespace {

enum class Better { Smaller, Larger, Neither };

using FigureOf = std::function<std::optional<double>(const Result&)>;

class ComparisonRows {
public:
    ComparisonRows(const Standings& standings, const RunList& runs) : m_standings(standings), m_runs(runs)
    {
        const auto leading = addObjective();
        addLimits();
        const bool services = allOnServices(runs);
        if (!services) {
            addAnswers(Text::tr("Knows the future"), [](const Result& run) {
                return foresightKnown(run.settings) ? std::optional(knowsFuture(run.settings)) : std::nullopt;
            });
        }
        // What a policy pays for its energy stands right below that.
        for (const MetricInfo& info : metricInfos()) {
            if (info.scope == WorkScope::Services && nameWithUnit(info.label, info.unit) != leading)
                addMetric(info);
        }
        // A bound holds only for its own draw.
        if (!standings.replicated)
            addGap();
        for (const MetricInfo& info : metricInfos()) {
            // The makespan of services is only the length of their loads.
            if (nameWithUnit(info.label, info.unit) != leading && info.scope != WorkScope::Services &&
                !(services && info.id == "makespan"))
                addMetric(info);
        }
        add(Text::tr("Tasks rejected"), Better::Neither, [](const Result& run) { return run.rejected; });
        add(Text::tr("Evaluations"), Better::Neither,
            [](const Result& run) { return static_cast<double>(run.evaluations); });
        add(Text::tr("Planning time (s)"), Better::Neither, [](const Result& run) { return run.seconds.plan; });
    }

    std::vector<std::vector<ReportCell>> rows;

private:
    /// Runs for different objectives still compare, metric by metric.
    bool comparable() const
    {
        return m_standings.mismatch == Standings::Mismatch::None ||
               m_standings.mismatch == Standings::Mismatch::Objectives;
    }

    /// Over replications, their mean takes the place of the first draw's figure.
    std::optional<double> judged(const Result& run, const std::string& id, std::optional<double> first) const
    {
        const Spread* spread = m_standings.replicated ? spreadOf(run, id) : nullptr;
        return spread ? spread->mean : first;
    }

    bool keepsLimits(std::size_t run) const { return m_standings.keepsLimits(static_cast<int>(run)); }

    std::vector<ReportCell> rowOf(const std::string& name, Better better, const FigureOf& figureOf) const
    {
        std::vector<ReportCell> row{name};
        std::vector<double> all;
        std::vector<double> eligible;
        for (std::size_t run = 0; run < m_runs.size(); ++run) {
            const std::optional<double> value = m_runs[run]->answer() ? figureOf(*m_runs[run]) : std::nullopt;
            row.push_back(value ? ReportCell(*value, roundedText(*value)) : ReportCell("–"));
            if (value)
                all.push_back(*value);
            if (value && keepsLimits(run))
                eligible.push_back(*value);
        }
        if (better == Better::Neither || !comparable() || eligible.empty())
            return row;
        const double best = better == Better::Larger ? std::ranges::max(eligible) : std::ranges::min(eligible);
        const bool allAlike = sameFigure(std::ranges::min(all), std::ranges::max(all));
        for (std::size_t run = 0; run < m_runs.size() && !allAlike; ++run)
            row[run + 1].bold = row[run + 1].number && keepsLimits(run) && sameFigure(*row[run + 1].number, best);
        return row;
    }

    void add(const std::string& name, Better better, const FigureOf& figureOf)
    {
        std::vector<ReportCell> row = rowOf(name, better, figureOf);
        if (std::ranges::any_of(row, [](const ReportCell& cell) { return cell.number.value_or(0) != 0; }))
            rows.push_back(std::move(row));
    }

    void addAnswers(const std::string& name, const std::function<std::optional<bool>(const Result&)>& holds)
    {
        rows.push_back({name});
        for (const Result* run : m_runs) {
            const std::optional<bool> answer = run->answer() ? holds(*run) : std::nullopt;
            rows.back().emplace_back(!answer ? "–" : (*answer ? Text::tr("yes") : Text::tr("no")).str());
        }
    }

    /// In the last row.
    void markMisses()
    {
        for (const int run : m_standings.order)
            rows.back()[run + 1].mark = keepsLimits(run) ? "" : "*";
    }

    /// The name of a row and its figures, in the unit that suits the largest.
    std::pair<std::string, FigureOf> inShownUnit(const std::string& label, Unit unit, const FigureOf& figureOf) const
    {
        double largest = 0;
        for (const Result* run : m_runs)
            largest = std::max(largest, run->answer() ? figureOf(*run).value_or(0) : 0);
        const std::optional<ShownUnit> larger = largerUnitFor(unit, largest);
        if (!larger)
            return {nameWithUnit(label, unit), figureOf};
        return {Text::tr("%1 (%2)").arg(label, larger->symbol), [figureOf, size = larger->size](const Result& run) {
                    const std::optional<double> figure = figureOf(run);
                    return figure ? *figure / size : figure;
                }};
    }

    void addMetric(const MetricInfo& info)
    {
        const auto [name, figureOf] = inShownUnit(info.label, info.unit, [&](const Result& run) {
            auto value = judged(run, info.id, findMetric(run.answer()->metrics, info.id));
            if (value && !info.appliesTo(run.problem.get(), *value))
                value.reset();
            return value && info.unit == Unit::Share ? 100 * *value : value;
        });
        add(name, largerIsBetter(info) ? Better::Larger : Better::Smaller, figureOf);
    }

    /// Gives the name of its row, or nothing if the runs have no objective in common.
    std::string addObjective()
    {
        if (m_standings.order.empty())
            return {};
        const RunSettings& settings = m_runs[m_standings.order.front()]->settings;
        const auto objective = knownObjective(settings);
        if (!objective || std::ranges::any_of(m_standings.order, [&](int run) {
                return m_runs[run]->settings.objective != settings.objective;
            }))
            return {};
        const double scale = objective->unit() == Unit::Share ? 100 : 1;
        const Better better = objective->maximised() ? Better::Larger : Better::Smaller;
        const auto [name, valueOf] = inShownUnit(objective->label(), objective->unit(), [&](const Result& run) {
            return scale * judged(run, "value", run.answer()->value).value_or(0);
        });
        rows.push_back(rowOf(name, better, valueOf));
        markMisses();
        if (m_standings.replicated) {
            const auto [tail, tailOf] =
                inShownUnit(Text::tr("Its 95th percentile"), objective->unit(),
                            [scale](const Result& run) { return scale * spreadOf(run, "value")->p95; });
            add(tail, better, tailOf);
        }
        return nameWithUnit(objective->label(), objective->unit());
    }

    void addLimits()
    {
        if (std::ranges::none_of(m_runs, [](const Result* run) { return hasLimits(run->settings); }))
            return;
        if (m_standings.replicated) {
            rows.push_back(rowOf(Text::tr("Meets the constraints (%)"), Better::Larger, [](const Result& run) {
                return 100 * limitsKept(run.replications->draws, run.settings);
            }));
            return markMisses();
        }
        addAnswers(Text::tr("Meets the constraints"), [](const Result& run) {
            return hasLimits(run.settings) ? std::optional(run.feasible()) : std::nullopt;
        });
        markMisses();
        add(Text::tr("Over the constraints by (%)"), Better::Neither,
            [](const Result& run) { return run.feasible() ? std::nullopt : std::optional(100 * run.excess()); });
    }

    void addGap()
    {
        const auto boundOf = [&](const Result& run) {
            // A bound that one run has proved holds for the others too.
            double bound = run.lowerBound;
            for (const int other : m_standings.order) {
                if (m_standings.mismatch == Standings::Mismatch::None && m_runs[other]->feasible() &&
                    m_runs[other]->problem->scenario().network == run.problem->scenario().network &&
                    !clearlyLess(m_runs[m_standings.order.front()]->answer()->value, m_runs[other]->lowerBound))
                    bound = std::max(bound, m_runs[other]->lowerBound);
            }
            return bound;
        };
        const auto gapOf = [&](const Result& run) -> std::optional<double> {
            const auto gap =
                run.feasible() ? signedGap(run.answer()->value, boundOf(run), run.overloads()) : std::nullopt;
            return gap ? 100 * *gap : gap;
        };
        const auto reachesOptimum = [&](int run) {
            const Result& winner = *m_runs[m_standings.order.front()];
            return nearlyEqual(boundOf(*m_runs[run]), winner.answer()->value) && winner.feasible();
        };
        // Far from every run, a bound says nothing about any.
        constexpr double telling = 50;
        if (std::ranges::any_of(m_standings.order,
                                [&](int run) { return gapOf(*m_runs[run]).value_or(kInfinity) <= telling; }))
            add(std::ranges::all_of(m_standings.order, reachesOptimum) ? Text::tr("Gap to the optimum (%)")
                                                                       : Text::tr("Gap to the bound (%)"),
                Better::Neither, gapOf);
    }

    const Standings& m_standings;
    const RunList& m_runs;
};

} // namespace

std::string conditionsText(const RunList& runs)
{
    Names names;
    std::set<std::pair<double, double>> limits;
    for (const Result* run : runs) {
        if (!run->scenarioName.empty() && std::ranges::count(names, run->scenarioName) == 0)
            names.push_back(run->scenarioName);
        if (!run->settings.algorithm.empty())
            limits.emplace(run->settings.deadline, run->settings.budget);
    }
    Names parts = names.empty() ? Names() : Names{listText(names)};
    const auto [deadline, budget] = limits.size() == 1 ? *limits.begin() : std::pair(kAbsent, kAbsent);
    if (deadline != kAbsent)
        parts.push_back(Text::tr("deadline %1").arg(amountText(deadline, Unit::Seconds)));
    if (budget != kAbsent)
        parts.push_back(Text::tr("budget %1").arg(amountText(budget, Unit::Money)));
    if (allPull(runs))
        parts.push_back(Text::tr("all pull their edge data"));
    return listText(parts);
}

ReportTable comparisonTable(const Standings& standings, const RunList& runs, const Names& titles)
{
    ReportTable table{.caption = conditionsText(runs), .header = {Text::tr("Metric")}};
    table.header.insert(table.header.end(), titles.begin(), titles.end());
    table.rows = ComparisonRows(standings, runs).rows;
    const auto anyCell = [&](auto holds) { return std::ranges::any_of(table.rows | std::views::join, holds); };
    Names note{verdictText(standings, runs, titles)};
    if (anyCell([](const ReportCell& cell) { return !cell.mark.empty(); }))
        note.push_back(
            Text::tr("A star marks a run that misses the deadline or the budget. Such a run is never in bold."));
    if (anyCell([](const ReportCell& cell) { return cell.bold; }))
        note.push_back(Text::tr("The best of each row is in bold."));
    if (standings.replicated)
        note.push_back(Text::tr("The metrics are means over the replications."));
    if (!allOnServices(runs))
        note.push_back(
            std::ranges::any_of(runs, [](const Result* run) { return isDrawn(*run); })
                ? Text::tr("An algorithm that knows the future sees the stated run times and later arrivals, "
                           "but not the random values.")
                : Text::tr("An algorithm that knows the future sees true run times and later arrivals."));
    if (std::ranges::any_of(runs, [](const Result* run) { return run->overloads(); }))
        note.push_back(Text::tr("The lower bound holds only for runs that never overload a host."));
    std::ranges::move(caveatsOf(runs, titles), std::back_inserter(note));
    table.note = join(note, " ");
    return table;
}

std::vector<char> movedTasks(const Result& run, const Result& reference, Move move)
{
    const Problem& mine = *run.problem;
    const Problem& theirs = *reference.problem;
    std::unordered_map<std::string, int> theirTasks;
    std::vector<char> moved(mine.taskCount(), 1);
    for (int task = 0; task < mine.taskCount(); ++task) {
        const std::string id = mine.taskId(task);
        int match = task;
        if (task >= theirs.taskCount() || theirs.taskId(task) != id) {
            for (int other = static_cast<int>(theirTasks.size()); other < theirs.taskCount(); ++other)
                theirTasks[theirs.taskId(other)] = other;
            if (!theirTasks.contains(id))
                continue;
            match = theirTasks.at(id);
        }
        const Attempt& here = run.answer()->schedule->tasks[task];
        const Attempt& there = reference.answer()->schedule->tasks[match];
        moved[task] = static_cast<char>(move == Move::OtherVm ? mine.vm(here.vm).id() != theirs.vm(there.vm).id()
                                                              : !nearlyEqual(here.start, there.start));
    }
    return moved;
}

} // namespace cloudloom
