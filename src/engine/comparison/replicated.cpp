#include "engine/comparison/replicated.h"

#include "engine/analysis/metrics.h"
#include "engine/comparison/amounts.h"
#include "engine/statistics/findings.h"

namespace cloudloom {
namespace {

Names keptSentences(std::span<const DrawFigures> draws, const RunSettings& settings)
{
    Names sentences;
    if (settings.deadline != kAbsent) {
        sentences.push_back(Text::tr("The deadline of %1 is met in %2 of the replications.")
                                .arg(amountText(settings.deadline, Unit::Seconds, 6),
                                     keptText(deadlineKept(draws, settings.deadline))));
    }
    if (settings.budget != kAbsent) {
        sentences.push_back(Text::tr("The budget of %1 is met in %2 of the replications.")
                                .arg(amountText(settings.budget, Unit::Money, 6),
                                     keptText(limitsKept(draws, {.budget = settings.budget}))));
    }
    return sentences;
}

} // namespace

const Spread* spreadOf(const Result& run, std::string_view id)
{
    if (!run.replications)
        return nullptr;
    const auto found = std::ranges::find(run.replications->spreads, id, &Spread::id);
    return found == run.replications->spreads.end() ? nullptr : &*found;
}

bool isDrawn(const Result& run)
{
    return run.problem && run.problem->scenario().uncertainty.isRandom();
}

double limitsKept(std::span<const DrawFigures> draws, const RunSettings& settings)
{
    const auto kept = std::ranges::count_if(draws, [&](const DrawFigures& draw) {
        return constraintExcess(draw.makespan, settings.deadline, draw.cost, settings.budget) == 0;
    });
    return draws.empty() ? 0 : static_cast<double>(kept) / static_cast<double>(draws.size());
}

std::string keptText(double share)
{
    return Text::tr("%1%").arg(percentText(share));
}

ReportTable spreadTable(const Result& run)
{
    const std::vector<DrawFigures>& draws = run.replications->draws;
    Names note = keptSentences(draws, run.settings);
    note.push_back(Text::tr("The interval is Student's 95% interval of the mean."));
    ReportTable table{
        Text::tr("%1 on %2: %3 replications, seed %4")
            .arg(run.settings.algorithm, run.scenarioName, draws.size(), std::to_string(run.settings.seed)),
        {Text::tr("Metric"), Text::tr("Mean"), Text::tr("SD"), Text::tr("95% from"), Text::tr("95% to"),
         Text::tr("95th percentile")},
        {},
        join(note, " ")};
    for (const MetricInfo& info : metricInfos()) {
        const Spread* spread = spreadOf(run, info.id);
        if (!spread || !info.appliesTo(run.problem.get(), spread->mean) || (spread->mean == 0 && spread->sd == 0))
            continue;
        table.rows.push_back({nameWithUnit(info.label, info.unit)});
        for (const double figure : {spread->mean, spread->sd, spread->ciLow, spread->ciHigh, spread->p95}) {
            const double shown = info.unit == Unit::Share ? 100 * figure : figure;
            table.rows.back().emplace_back(shown, roundedText(shown));
        }
    }
    return table;
}

ReportTable drawTable(std::span<const DrawFigures> draws, const RunSettings& settings)
{
    ReportTable table{Text::tr("Replications"),
                      {Text::tr("Replication"), Text::tr("Makespan (s)"), Text::tr("Cost")},
                      {},
                      join(keptSentences(draws, settings), " ")};
    table.rows.reserve(draws.size());
    for (const DrawFigures& draw : draws) {
        const std::size_t number = table.rows.size() + 1;
        table.rows.push_back({{static_cast<double>(number), std::to_string(number)}, draw.makespan, draw.cost});
    }
    return table;
}

} // namespace cloudloom
