#include "cli/experiments.h"
#include "engine/commands/statistics_json.h"
#include "engine/experiment/results.h"
#include "engine/experiment/stored_samples.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/samples_csv.h"
#include "engine/statistics/tables.h"
#include "model/formats/output_file.h"
#include "model/store/trials.h"

#include <iterator>
#include <ranges>

namespace cloudloom {
namespace {

void printReportTable(const ReportTable& table)
{
    if (table.rows.empty())
        return;
    const auto decimals = columnDecimals(table);
    std::vector<Names> rows{table.header};
    for (const std::vector<ReportCell>& row : table.rows) {
        rows.emplace_back();
        for (const ReportCell& cell : row)
            rows.back().push_back(shownText(cell, decimals[rows.back().size()]) + cell.mark);
    }
    printLine(table.caption);
    printTable(rows);
    printLine(table.note + '\n');
}

ColumnRoles namedColumns(const Invocation& invocation)
{
    const std::vector<Choice>& choices = columnRoleChoices();
    ColumnRoles roles;
    if (invocation.has("--measure"))
        roles[invocation.text("--measure")] = ColumnRole::Value;
    for (const std::string& setting : invocation.all("--column")) {
        const std::size_t sign = setting.find('=');
        const auto role = std::ranges::find(choices, lowerCase(trimmed(setting.substr(0, sign))),
                                            [](const Choice& choice) { return lowerCase(choice.key); });
        if (sign == std::string::npos || role == choices.end()) {
            Names keys;
            std::ranges::transform(choices, std::back_inserter(keys), &Choice::key);
            throw InputError(Text::tr("--column: %1 is not of the form ROLE=HEADER. The roles are: %2.")
                                 .arg(excerpt(setting), join(keys)));
        }
        roles[std::string(trimmed(setting.substr(sign + 1)))] = static_cast<ColumnRole>(role - choices.begin());
    }
    return roles;
}

int showStatistics(const Invocation& invocation)
{
    const Samples samples = samplesOf(invocation);
    Names ids;
    for (const StatisticsTable& table : statisticsTables())
        ids.emplace_back(table.id);
    const StatisticsTable& table =
        statisticsTables()[std::ranges::find(ids, invocation.choice("--table", ids)) - ids.begin()];
    // Both first, so that a refusal leaves nothing half done.
    for (const char* flag : {"--latex", "--output"})
        requireReplaceable(invocation.text(flag));
    const bool writes = invocation.has("--latex") || invocation.has("--output");
    const ReportTable made = writes ? table.make(analyse(samples.forReaders())) : ReportTable();
    if (invocation.has("--latex"))
        writeFile(invocation.text("--latex"), latexText(made));
    if (invocation.has("--output"))
        writeTable(made, invocation.text("--output"));
    printStatistics(samples, invocation);
    return 0;
}

} // namespace

std::vector<Option> sampleOptions()
{
    return {{"FILE", Option::Required, "", Text::tr("A database of runs, or CSV with scenario,algorithm,seed,value.")},
            measureOption(),
            {"--experiment", Option::Value, "N", Text::tr("Which of a database's experiments, counted from 1.")},
            {"--column", Option::Repeated, "ROLE=HEADER",
             Text::tr("What a column of a CSV file holds: scenario, algorithm, seed, value, feasible or ignore. It may "
                      "be repeated.")},
            {"--larger-is-better", Option::Switch, "", Text::tr("For CSV of scores, where the largest value wins.")}};
}

Samples samplesOf(const Invocation& invocation)
{
    const std::string path = invocation.text("FILE");
    if (invocation.has("--column") && isDatabaseFile(path))
        throw InputError(Text::tr("--column is for CSV, and %1 is a database.").arg(path));
    Samples samples;
    if (invocation.has("--experiment")) {
        const ExperimentResults results =
            loadStoredResults(path, static_cast<int>(invocation.whole("--experiment", 0, 1, 1e9)));
        samples = results.samples(
            findMeasure(invocation.text("--measure", results.design->measures.front()), results.design->objective));
    } else if (isDatabaseFile(path)) {
        samples = samplesInDatabase(path, invocation.text("--measure"));
    } else {
        Progress unwatched;
        samples = readSamples(readInputFile(path, unwatched), namedColumns(invocation));
    }
    samples.largerIsBetter |= invocation.has("--larger-is-better");
    return samples;
}

void printStatistics(const Samples& exact, const Invocation& invocation, const OutputJson& more)
{
    const Statistics statistics = analyse(invocation.json() ? exact : exact.forReaders());
    const Findings findings = findingsOf(statistics);
    const Samples& samples = statistics.samples;
    const Names caveats = firstCaveats(samples);
    for (const std::string& warning : findings.warnings | std::views::drop(invocation.json() ? 0 : caveats.size()))
        printWarning(warning);
    if (!invocation.json()) {
        for (const StatisticsTable& table : statisticsTables() | std::views::drop(1))
            printReportTable(table.plain(statistics));
        if (const std::string foresight = foresightNote(samples); !foresight.empty())
            printLine(foresight + '\n');
        // Beside the verdict, since standard error is often left behind.
        std::ranges::for_each(caveats, printLine);
        for (std::size_t index = 0; statistics.overall && index < findings.scenarios.size(); ++index)
            printLine(Text::tr("%1: %2").arg(samples.scenarios()[index], findings.scenarios[index]));
        printLine(findings.overall);
        return;
    }
    OutputJson json = statisticsJson(statistics, findings);
    json.update(more);
    printJson(json);
}

Command statsCommand()
{
    const std::vector<Option> options{
        {"--latex", Option::Value, "FILE", Text::tr("Write the table as LaTeX.")},
        {"-o,--output", Option::Value, "FILE", Text::tr("Write the table by the file's ending: .tex, .md or .csv.")},
        {"--table", Option::Value, "ID",
         Text::tr("Which table is written: means, summary, pairs, ranks, wilcoxon, services or success.")}};
    return {"stats", Text::tr("Summarise and test stored runs, or anyone's results in CSV."), sampleOptions() + options,
            showStatistics};
}

} // namespace cloudloom
