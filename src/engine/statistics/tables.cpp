#include "engine/statistics/tables.h"

#include "engine/analysis/power.h"
#include "engine/statistics/findings.h"

#include <functional>

namespace cloudloom {
namespace {

std::string decimalText(double number, int decimals)
{
    return shownText(number, decimals);
}

ReportCell countCell(int count)
{
    return {static_cast<double>(count), std::to_string(count)};
}

ReportCell probabilityCell(double p, bool significant = false)
{
    // Three decimals would round some across the threshold.
    const bool fine = p < 0.001 || std::abs(p - kSignificance) < 0.0005;
    ReportCell cell(p, fine ? probabilityText(p) : decimalText(p, 3));
    cell.mark = significant ? "*" : "";
    return cell;
}

ReportCell rateCell(double share)
{
    // One miss in thousands is not shown as 100, nor one success as 0.
    return {100 * share, decimalText(share > 0 && share < 1 ? std::clamp(100 * share, 0.1, 99.9) : 100 * share, 1)};
}

ReportCell meanCell(const ScenarioStatistics& scenario, int algorithm)
{
    if (scenario.places[algorithm] == 0)
        return {};
    const Summary& summary = scenario.summaries[algorithm];
    if (summary.n == 0)
        return "–";
    ReportCell cell(summary.mean);
    cell.bold = scenario.tiesWithBest(algorithm);
    cell.mark = !cell.bold && scenario.beats(scenario.ranking.front(), algorithm) ? "*" : "";
    return cell;
}

bool anyPaired(const Statistics& statistics)
{
    return std::ranges::any_of(statistics.scenarios, [](const ScenarioStatistics& scenario) {
        return std::ranges::count(scenario.pairs, TestKind::SignedRank, &PairTest::kind) > 0;
    });
}

Text worseNote(const Statistics& statistics)
{
    if (!anyPaired(statistics))
        return Text::tr("* Worse than the best: significantly (Mann-Whitney test, or the sign test against a "
                        "deterministic method; Holm's correction; p < 0.05), or for certain where both are "
                        "deterministic.");
    const auto allPaired = [](const ScenarioStatistics& scenario) {
        return std::ranges::count(scenario.pairs, TestKind::SignedRank, &PairTest::kind) == std::ssize(scenario.pairs);
    };
    if (std::ranges::all_of(statistics.scenarios, allPaired))
        return Text::tr("* Significantly worse than the best (Wilcoxon signed-rank test, paired by seed; Holm's "
                        "correction; p < 0.05).");
    return Text::tr("* Worse than the best: significantly (Holm's correction; p < 0.05), or for certain where both are "
                    "deterministic. Runs that meet the same draws get the Wilcoxon signed-rank test, paired by seed. "
                    "Others get the Mann-Whitney test, or the sign test against a deterministic method.");
}

std::string marksNote(const Statistics& statistics)
{
    const Text best = statistics.samples.constrained
                          ? Text::tr("The success rate is the share of runs that keep the deadline and the budget. The "
                                     "other figures are of those runs alone. Bold: the best by success rate, and then "
                                     "by mean.")
                          : Text::tr("The best mean is in bold.");
    return join({best, worseNote(statistics)}, " ");
}

/// A row for each scenario, and a column for each algorithm.
ReportTable gridTable(const Samples& samples, const std::string& caption, const std::string& note,
                      const std::function<ReportCell(int scenario, int algorithm)>& cellOf)
{
    ReportTable table{caption, {Text::tr("Scenario")}, {}, note};
    table.likeColumns = true;
    table.header.insert(table.header.end(), samples.algorithms().begin(), samples.algorithms().end());
    for (int scenario = 0; scenario < std::ssize(samples.scenarios()); ++scenario) {
        table.rows.push_back({samples.scenarios()[scenario]});
        for (int algorithm = 0; algorithm < std::ssize(samples.algorithms()); ++algorithm)
            table.rows.back().push_back(samples.at(scenario, algorithm).runs() > 0 ? cellOf(scenario, algorithm)
                                                                                   : ReportCell());
    }
    return table;
}

ReportTable meansTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    const Text caption = samples.constrained ? Text::tr("%1: mean ± standard deviation (success rate)")
                                             : Text::tr("%1: mean ± standard deviation");
    return gridTable(samples, caption.arg(samples.measure), marksNote(statistics), [&](int scenario, int algorithm) {
        ReportCell cell = meanCell(statistics.scenarios[scenario], algorithm);
        if (const Summary& summary = statistics.scenarios[scenario].summaries[algorithm]; summary.n > 1)
            cell.spread = summary.sd;
        if (samples.constrained)
            cell.remark = Text::tr("(%1%)").arg(percentText(samples.at(scenario, algorithm).successRate()));
        return cell;
    });
}

ReportTable successTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    const std::string caption = Text::tr("Success rate (%): the runs that keep the deadline and the budget");
    if (!samples.constrained)
        return {.caption = caption, .note = Text::tr("These runs have no deadline and no budget.")};
    return gridTable(samples, caption, Text::tr("The best of each row is in bold."), [&](int scenario, int algorithm) {
        const double rate = samples.at(scenario, algorithm).successRate();
        const double best = samples.at(scenario, statistics.scenarios[scenario].ranking.front()).successRate();
        ReportCell cell = rateCell(rate);
        cell.bold = rate > 0 && nearlyEqual(rate, best);
        return cell;
    });
}

ReportTable servicesTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{Text::tr("Energy, overload and migrations"),
                      {Text::tr("Scenario"), Text::tr("Algorithm"), Text::tr("Energy (kWh)"),
                       Text::tr("Time overloaded (%)"), Text::tr("Migrations"), Text::tr("SLA violation (%)")},
                      {},
                      Text::tr("Each figure is the mean of the runs. A policy can save energy by overloading its hosts "
                               "or by many migrations, so read the columns together.")};
    for (int scenario = 0; scenario < std::ssize(statistics.scenarios); ++scenario) {
        for (const int algorithm : statistics.scenarios[scenario].ranking) {
            const auto mean = samples.meanOutcomeOf(scenario, algorithm);
            if (!mean)
                continue;
            const auto share = [](double figure) { return ReportCell(100 * figure, roundedText(100 * figure, 3)); };
            table.rows.push_back({samples.scenarios()[scenario],
                                  samples.algorithms()[algorithm],
                                  mean->joules / kJoulesPerKwh,
                                  share(mean->overloadShare),
                                  {mean->migrations, decimalText(mean->migrations, 0)},
                                  share(mean->slaViolation)});
        }
    }
    return table;
}

ReportTable summariesTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{Text::tr("%1: summary of the runs").arg(samples.measure),
                      {Text::tr("Scenario"), Text::tr("Algorithm"), Text::tr("Runs"), Text::tr("Mean"), Text::tr("SD"),
                       Text::tr("95% from"), Text::tr("95% to"), Text::tr("Least"), Text::tr("Median"),
                       Text::tr("Most")},
                      {},
                      marksNote(statistics)};
    table.likeColumns = true;
    if (samples.constrained)
        table.header.push_back(Text::tr("Success (%)"));
    for (int index = 0; index < std::ssize(statistics.scenarios); ++index) {
        const ScenarioStatistics& scenario = statistics.scenarios[index];
        for (const int algorithm : scenario.ranking) {
            const Sample& sample = samples.at(index, algorithm);
            std::vector<ReportCell> row{samples.scenarios()[index], samples.algorithms()[algorithm],
                                        countCell(sample.runs()), meanCell(scenario, algorithm)};
            const Summary& of = scenario.summaries[algorithm];
            for (const double figure : {of.sd, of.ciLow, of.ciHigh, of.least, of.median, of.most})
                row.push_back(of.n > 0 ? ReportCell(figure) : ReportCell("–"));
            if (samples.constrained)
                row.push_back(rateCell(sample.successRate()));
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

ReportTable pairsTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{
        Text::tr("%1: tests within each scenario").arg(samples.measure),
        {Text::tr("Scenario"), Text::tr("First"), Text::tr("Second"), "p", Text::tr("p (Holm)"), "A12"},
        {},
        Text::tr("Mann-Whitney tests, or sign tests against a deterministic method. A12 is the chance that the first "
                 "beats the second, ties counting half. * They differ: p (Holm) is under 0.05, or both are "
                 "deterministic and need no test. The winner is in bold.")};
    const bool paired = anyPaired(statistics);
    if (paired) {
        table.header.insert(table.header.end(), {Text::tr("Test"), Text::tr("Wins"), Text::tr("Losses")});
        table.note = Text::tr("Under uncertainty, all algorithms meet the same draw under one seed, and the Wilcoxon "
                              "signed-rank test pairs their runs by it. Wins are the seeds under which the first is "
                              "better. A12 is the chance that any run of the first beats any run of the second, ties "
                              "counting half. * They differ: p (Holm) is under 0.05, or both are deterministic and "
                              "need no test. The winner is in bold.");
    }
    for (std::size_t index = 0; index < statistics.scenarios.size(); ++index) {
        for (const PairTest& pair : statistics.scenarios[index].pairs) {
            table.rows.push_back({samples.scenarios()[index],
                                  samples.algorithms()[pair.first],
                                  samples.algorithms()[pair.second],
                                  probabilityCell(pair.p),
                                  probabilityCell(pair.pHolm, pair.differ),
                                  {pair.a12, decimalText(pair.a12, 2)}});
            std::vector<ReportCell>& row = table.rows.back();
            if (pair.certain)
                row[3].text = row[4].text = "–";
            if (paired) {
                const bool counted = pair.kind == TestKind::SignedRank;
                row.insert(row.end(), {pair.certain ? "–" : testChoices()[static_cast<int>(pair.kind)].label.str(),
                                       counted ? countCell(pair.wins) : ReportCell(),
                                       counted ? countCell(pair.losses) : ReportCell()});
            }
            const bool firstWins = pair.firstAhead;
            row[firstWins ? 1 : 2].bold =
                pair.differ && statistics.scenarios[index].summaries[firstWins ? pair.first : pair.second].n > 0;
        }
    }
    return table;
}

ReportTable ranksTable(const Statistics& statistics)
{
    ReportTable table{Text::tr("%1: mean ranks over the scenarios").arg(statistics.samples.measure),
                      {Text::tr("Algorithm"), Text::tr("Mean rank")}};
    if (!statistics.overall)
        return table;
    if (statistics.samples.constrained)
        table.header.push_back(Text::tr("Success (%)"));
    const OverallStatistics& overall = *statistics.overall;
    const Friedman& friedman = overall.friedman;
    const int best = overall.byRank().front();
    for (const int position : overall.byRank()) {
        ReportCell rank(friedman.meanRanks[position], decimalText(friedman.meanRanks[position], 2));
        rank.bold =
            overall.successRates[position] > 0 && nearlyEqual(friedman.meanRanks[position], friedman.meanRanks[best]);
        rank.mark = overall.separates(best, position) ? "*" : "";
        table.rows.push_back({statistics.samples.algorithms()[overall.algorithms[position]], rank});
        if (statistics.samples.constrained)
            table.rows.back().push_back(rateCell(overall.successRates[position]));
    }
    table.note = Text::tr("Friedman's statistic over %1 scenarios: %2, p: %3. * Behind the first by more than "
                          "Nemenyi's critical difference of %4.")
                     .arg(overall.scenarios, roundedText(friedman.statistic), probabilityText(friedman.p),
                          roundedText(friedman.criticalDifference, 3));
    return table;
}

ReportTable wilcoxonTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{
        Text::tr("%1: Wilcoxon signed-rank tests across the scenarios").arg(samples.measure),
        {Text::tr("First"), Text::tr("Second"), Text::tr("Wins"), Text::tr("Ties"), Text::tr("Losses"), "W", "p",
         Text::tr("p (Holm)")},
        {},
        samples.constrained
            ? Text::tr("Wins are the scenarios in which the first has the better success rate or, if that is equal, "
                       "the better mean. * p (Holm) is under 0.05.")
            : Text::tr("Wins are the scenarios in which the first has the better mean. * p (Holm) is under 0.05.")};
    if (!statistics.overall)
        return table;
    for (const PairAcrossScenarios& pair : statistics.overall->pairs) {
        table.rows.push_back({samples.algorithms()[pair.first],
                              samples.algorithms()[pair.second],
                              countCell(pair.wins),
                              countCell(statistics.overall->scenarios - pair.wins - pair.losses),
                              countCell(pair.losses),
                              {pair.statistic, decimalText(pair.statistic, 1)},
                              probabilityCell(pair.p),
                              probabilityCell(pair.pHolm, pair.pHolm < kSignificance)});
    }
    return table;
}

} // namespace

std::string foresightNote(const Samples& samples)
{
    // No policy sees a load that is to come.
    if (samples.ofServices())
        return {};
    Names knowing;
    Names others;
    for (const auto& [algorithm, knows] : samples.knowsFuture)
        (knows ? knowing : others).push_back(samples.algorithms()[algorithm]);
    Names sentences;
    const Text foresight =
        samples.anyDrawn()
            ? Text::tr("Knowing the future (stated run times and later arrivals, but not the draws): %1.")
            : Text::tr("Knowing the future (true run times and later arrivals): %1.");
    if (!knowing.empty())
        sentences.push_back(foresight.arg(join(knowing)));
    if (!others.empty())
        sentences.push_back(Text::tr("Not knowing the future: %1.").arg(join(others)));
    return join(sentences, " ");
}

ReportTable StatisticsTable::make(const Statistics& statistics) const
{
    ReportTable table = plain(statistics);
    if (table.rows.empty())
        return table;
    table.caption = withCaveats(table.caption, statistics.samples);
    table.note = trimmed(table.note + ' ' + foresightNote(statistics.samples));
    return table;
}

const std::vector<StatisticsTable>& statisticsTables()
{
    static const std::vector<StatisticsTable> all{
        {"means", Text::tr("Means"), meansTable},
        {"summary", Text::tr("Summary"), summariesTable},
        {"pairs", Text::tr("Pairs"), pairsTable},
        {"ranks", Text::tr("Mean ranks"), ranksTable, true},
        {"wilcoxon", Text::tr("Wilcoxon"), wilcoxonTable, true},
        {"services", Text::tr("Energy and overload"), servicesTable, false, WorkScope::Services},
        {"success", Text::tr("Success rates"), successTable, false, WorkScope::Tasks}};
    return all;
}

} // namespace cloudloom
