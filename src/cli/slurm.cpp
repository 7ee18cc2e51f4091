#include "engine/experiment/slurm.h"

#include "cli/experiments.h"
#include "engine/experiment/scenarios.h"

#include <QCoreApplication>

namespace cloudloom {
namespace {

int writeJobs(const Invocation& invocation)
{
    // In the portable package, the running file is a loader that only this launcher can start.
    const QString program = qEnvironmentVariable("CLOUDLOOM_PROGRAM", QCoreApplication::applicationFilePath());
    // A program for Windows is of no use to the cluster, which must then have its own on the PATH.
    const bool forWindows =
        program.endsWith(".exe", Qt::CaseInsensitive) || program.endsWith(".com", Qt::CaseInsensitive);
    // Slurm's default MaxArraySize allows indexes up to 1000.
    SlurmOptions options{invocation.text("--program", forWindows ? "cloudloom" : program.toStdString()),
                         static_cast<int>(invocation.whole("--shards", 10, 1, 1000)),
                         static_cast<int>(invocation.whole("--cpus", 1, 1, 4096))};
    // A fault shows now, and not after hours in the queue.
    Progress unwatched;
    const PreparedExperiment prepared = preparedExperimentOf(invocation, unwatched);
    const Experiment experiment = prepared.design->asRun();
    for (const ExperimentInput& input : experiment.inputs) {
        for (const std::string& caveat : input.caveats)
            printWarning(Text::tr("%1: %2").arg(input.name, caveat));
    }
    const std::int64_t runs = prepared.design->trialCount();
    options.shards = static_cast<int>(std::min<std::int64_t>(options.shards, runs));
    const std::string folder = invocation.text("--output");
    writeSlurmJobs(experiment, options, folder);
    if (invocation.json())
        printJson({{"folder", folder}, {"runs", runs}, {"shards", options.shards}});
    else
        printLine(Text::tr("%1 in %n {shard|shards}. Submit them with %2/submit.sh", nullptr, options.shards)
                      .arg(Text::tr("%n {run|runs}", nullptr, runs), folder));
    return 0;
}

} // namespace

Command slurmCommand()
{
    const std::vector<Option> options{
        {"--shards", Option::Value, "N", Text::tr("The size of the job array (10).")},
        {"--cpus", Option::Value, "N", Text::tr("The cores that each shard asks for and uses (1).")},
        {"--program", Option::Value, "PATH", Text::tr("Where cloudloom is on the nodes, if not where it is here.")},
        {"-o,--output", Option::Required, "FOLDER",
         Text::tr("The folder for the scripts, the experiment and its inputs.")}};
    return {"slurm", Text::tr("Write an experiment as a Slurm job array, with a job that merges its results."),
            experimentOptions() + options, writeJobs};
}

} // namespace cloudloom
