#include "cli/experiments.h"
#include "cli/interruptible.h"
#include "cli/results.h"
#include "engine/commands/statistics_json.h"
#include "engine/experiment/execution.h"
#include "engine/experiment/experiment_file.h"
#include "model/base/stopwatch.h"
#include "model/system/os.h"
#include "ui/experiments/report.h"

#include <QTemporaryDir>

#include <iostream>

namespace cloudloom {
namespace {

Shard shardOf(const Invocation& invocation)
{
    const std::string text = invocation.text("--shard", "1/1");
    const std::size_t slash = std::min(text.find('/'), text.size());
    const double index = parseNumber(trimmed(text.substr(0, slash))).value_or(0);
    const double count = parseNumber(trimmed(text.substr(std::min(slash + 1, text.size())))).value_or(0);
    if (index < 1 || index > count || count > 1e6 || index != std::floor(index) || count != std::floor(count))
        throw InputError(Text::tr("--shard: %1 is not of the form I/N, with I from 1 to N.").arg(excerpt(text)));
    if (count > 1 && !invocation.has("--db"))
        throw InputError(Text::tr("--shard needs --db, since the shards' databases are merged afterwards."));
    return {static_cast<int>(index), static_cast<int>(count)};
}

/// One line that is rewritten on a terminal; in a log, a line now and then.
class ProgressLine {
public:
    ProgressLine() = default;
    Q_DISABLE_COPY_MOVE(ProgressLine)
    ~ProgressLine()
    {
        if (m_terminal)
            os::rewriteTerminalLine("");
    }

    void show(const ExperimentStatus& status)
    {
        if (m_sinceShown.seconds() < (m_terminal ? 0.5 : 30))
            return;
        m_sinceShown = {};
        if (m_terminal)
            os::rewriteTerminalLine(status.text());
        else
            std::cerr << status.text() << '\n';
    }

private:
    bool m_terminal = os::errorsGoToTerminal();
    Stopwatch m_sinceShown;
};

void writeReportOf(const ExperimentResults& results, const std::string& folder)
{
    const Report report =
        writeReport({std::make_shared<ExperimentResults>(results), {}}, {results.design->experiment.figures}, folder);
    std::ranges::for_each(report.warnings, printWarning);
    printAside(Text::tr("%1 and %2 are in %3.")
                   .arg(Text::tr("%n {figure|figures}", nullptr, report.figures),
                        Text::tr("%n {table|tables}", nullptr, report.tables), folder));
}

int compareAlgorithms(const Invocation& invocation)
{
    std::optional<QTemporaryDir> scratch;
    const ExecutionOptions options{invocation.has("--db") ? invocation.text("--db")
                                                          : scratch.emplace().filePath("runs.sqlite").toStdString(),
                                   shardOf(invocation), threadsOf(invocation)};
    Progress progress;
    const PreparedExperiment prepared = preparedExperimentOf(invocation, progress);
    const Design& design = *prepared.design;
    if (invocation.has("--save"))
        saveExperiment(design.experiment, invocation.text("--save"));

    // Before the runs, which may take hours.
    if (invocation.has("--report"))
        makeFolder(invocation.text("--report"));
    ExperimentResults results{prepared.design};
    const ExperimentStatus status = [&] {
        const Interruptible interruptible(progress);
        ProgressLine line;
        bool started = false;
        try {
            return runExperiment(prepared, options, progress, [&](const ExperimentStatus& now, TrialFigures fresh) {
                if (!std::exchange(started, true) && now.resumed > 0) {
                    printAside((now.resumed < now.total
                                    ? Text::tr("Resuming after %1 of %2 runs, which are reused from the database.")
                                    : Text::tr("{The only run is|All %n runs are} reused from the database, and none "
                                               "is made again.",
                                               nullptr, now.total))
                                   .arg(now.resumed, now.total));
                }
                results.add(std::move(fresh));
                line.show(now);
            });
        } catch (const std::runtime_error& error) {
            if (!started || scratch)
                throw;
            throw std::runtime_error(Text::tr("%1 The runs so far are stored, and the same command resumes. To go on "
                                              "elsewhere, copy them there with \"cloudloom merge\".")
                                         .arg(error.what()));
        }
    }();
    printStatistics(results.samples(findMeasure(design.measures.front(), design.objective)), invocation,
                    {{"runs", runCountsJson(status, results)}});
    if (invocation.has("--report") && status.done == status.total)
        writeReportOf(results, invocation.text("--report"));
    if (status.done < status.total) {
        printError((invocation.has("--db") ? Text::tr("Stopped after %1 of %2 runs. The same command resumes.")
                                           : Text::tr("Stopped after %1 of %2 runs. With --db, it could be resumed."))
                       .arg(status.done, status.total));
        return 1;
    }
    return !results.runs.empty() && results.failedCount() == std::ssize(results.runs) ? 1 : 0;
}

} // namespace

Command compareCommand()
{
    const std::vector<Option> options{
        {"--db", Option::Value, "FILE",
         Text::tr("Store the runs in this database. Runs that it already has are not repeated.")},
        {"--shard", Option::Value, "I/N",
         Text::tr("Split the runs into N parts, and run only part I, counted from 1.")},
        {"--save", Option::Value, "FILE", Text::tr("Also write the experiment's file.")},
        {"--report", Option::Value, "FOLDER", Text::tr("Also write the report, with its figures and tables.")},
        threadsOption()};
    return {"compare", Text::tr("Run algorithms on scenarios over many seeds, and test the differences."),
            experimentOptions() + options, compareAlgorithms, Command::DrawsForReport};
}

} // namespace cloudloom
