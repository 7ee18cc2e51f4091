#include "engine/analysis/comparison.h"

#include "engine/analysis/units.h"

namespace cloudloom {
namespace {

enum class Better { Smaller, Larger, Neither };

using FigureOf = std::function<std::optional<double>(const Result&)>;

void addFigure(ReportTable& table, const std::vector<const Result*>& runs, const std::string& name, Better better,
               const FigureOf& figureOf)
{
    std::vector<ReportCell> row{name};
    std::vector<double> values;
    for (const Result* run : runs) {
        const std::optional<double> value = run->answer() ? figureOf(*run) : std::nullopt;
        row.push_back(value ? ReportCell(*value) : ReportCell("–"));
        if (value)
            values.push_back(*value);
    }
    if (std::ranges::all_of(values, [](double value) { return value == 0; }))
        return;
    const auto [least, most] = std::ranges::minmax(values);
    const auto same = [](double a, double b) { return std::abs(a - b) <= 1e-9 * std::max(a, b); };
    for (ReportCell& cell : row)
        cell.bold = cell.number && better != Better::Neither && !same(least, most) &&
                    same(*cell.number, better == Better::Larger ? most : least);
    table.rows.push_back(std::move(row));
}

std::string nameWithUnit(const MetricInfo& info)
{
    static const std::map<Unit, Text> forms{{Unit::Seconds, Text::tr("%1 (s)")},
                                            {Unit::Joules, Text::tr("%1 (J)")},
                                            {Unit::Megabytes, Text::tr("%1 (MB)")},
                                            {Unit::Share, Text::tr("%1 (%)")}};
    return forms.contains(info.unit) ? forms.at(info.unit).arg(info.label) : info.label.str();
}

} // namespace

ReportTable comparisonTable(const std::vector<const Result*>& runs, const Names& titles)
{
    ReportTable table{.header = {Text::tr("Metric")}, .note = Text::tr("The best of each row is in bold.")};
    table.header.insert(table.header.end(), titles.begin(), titles.end());
    const auto alike = [&](auto part) {
        return std::ranges::all_of(runs, [&](const Result* run) { return part(*run) == part(*runs.front()); });
    };
    if (!runs.empty() && alike([](const Result& run) { return run.scenarioName; }))
        table.caption = runs.front()->scenarioName;
    for (const MetricInfo& info : metricInfos()) {
        const bool larger = largerIsBetter(info);
        addFigure(table, runs, nameWithUnit(info), larger ? Better::Larger : Better::Smaller, [&](const Result& run) {
            const auto value = findMetric(run.answer()->metrics, info.id);
            return value && info.unit == Unit::Share ? 100 * *value : value;
        });
        if (&info != &metricInfos().front())
            continue;
        const bool oneObjective = alike([](const Result& run) { return run.settings.objective; });
        addFigure(table, runs, Text::tr("Gap to the bound (%)"), oneObjective ? Better::Smaller : Better::Neither,
                  [](const Result& run) {
                      const auto gap = gapToBound(run.answer()->value, run.lowerBound);
                      return gap ? 100 * *gap : gap;
                  });
    }
    addFigure(table, runs, Text::tr("Tasks rejected"), Better::Smaller, [](const Result& run) { return run.rejected; });
    addFigure(table, runs, Text::tr("Evaluations"), Better::Neither,
              [](const Result& run) { return static_cast<double>(run.evaluations); });
    addFigure(table, runs, Text::tr("Planning time (s)"), Better::Neither,
              [](const Result& run) { return run.seconds.plan; });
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
        const Execution& here = run.answer()->schedule->tasks[task];
        const Execution& there = reference.answer()->schedule->tasks[match];
        moved[task] = static_cast<char>(move == Move::OtherVm ? mine.vm(here.vm).id() != theirs.vm(there.vm).id()
                                                              : !nearlyEqual(here.start, there.start));
    }
    return moved;
}

} // namespace cloudloom
