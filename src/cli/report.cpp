#include "ui/experiments/report.h"

#include "cli/experiments.h"
#include "engine/experiment/records.h"
#include "model/formats/output_file.h"
#include "model/store/trials.h"
#include "ui/export/run_figures.h"

namespace cloudloom {
namespace {

Evidence evidenceOf(const Invocation& invocation)
{
    const std::string path = invocation.text("FILE");
    if (!invocation.has("--experiment") && (!isDatabaseFile(path) || TrialStore(path).records().empty()))
        return Evidence(samplesOf(invocation));
    const int number = static_cast<int>(invocation.whole("--experiment", 0, 1, 1e9));
    return {std::make_shared<ExperimentResults>(loadStoredResults(path, number)), invocation.text("--measure")};
}

int writeReportFolder(const Invocation& invocation)
{
    ReportOptions options;
    const std::string preset = invocation.choice("--preset", figurePresetIds());
    const FigureOptions asked{invocation.has("--preset") ? preset : "",
                              parseArguments(figureParameters(), invocation.all("--set"))};
    options.formats =
        std::get<Names>(parseValue({.kind = FieldKind::Names}, lowerCase(invocation.text("--formats", "pdf"))));
    const auto known = [](const std::string& format) { return format == "pdf" || format == "svg" || format == "png"; };
    if (options.formats.empty() || !std::ranges::all_of(options.formats, known))
        throw InputError(
            Text::tr("--formats: %1 is not a list of pdf, svg and png.").arg(excerpt(invocation.text("--formats"))));
    const std::string folder = invocation.text("--output");
    const Evidence evidence = evidenceOf(invocation);
    if (invocation.has("--keep") && !evidence.results)
        throw InputError(Text::tr("%1 holds no experiment.").arg(invocation.text("FILE")));
    options.figures =
        overridden(evidence.results ? evidence.results->design->experiment.figures : FigureSettings(), asked);
    const Report report = writeReport(evidence, options, folder);
    if (invocation.has("--keep"))
        keepFigureSettings(invocation.text("FILE"), *evidence.results->design, options.figures);
    std::ranges::for_each(evidence.statistics.samples.warnings, printWarning);
    std::ranges::for_each(report.warnings, printWarning);
    if (invocation.json())
        printJson({{"folder", folder}, {"figures", report.figures}, {"tables", report.tables}});
    else
        printLine(Text::tr("%1 and %2 are in %3.")
                      .arg(Text::tr("%n {figure|figures}", nullptr, report.figures),
                           Text::tr("%n {table|tables}", nullptr, report.tables), folder));
    return 0;
}

} // namespace

Command reportCommand()
{
    const std::vector<Option> options{
        {"--preset", Option::Value, "ID", Text::tr("The size and the font: %1.").arg(join(figurePresetIds()))},
        {"--set", Option::Repeated, "NAME=VALUE",
         Text::tr("A setting of the figures, as for export. It may be repeated.")},
        {"--keep", Option::Switch, "",
         Text::tr("Keep the settings with the experiment, for later exports and reports.")},
        {"--formats", Option::Value, "pdf,svg,png", Text::tr("The kinds of file for each figure (pdf).")},
        {"-o,--output", Option::Required, "FOLDER",
         Text::tr("The folder to write. It is created if it does not exist.")}};
    return {"report",
            Text::tr("Write a folder with an experiment's figures, tables, raw results and the file that repeats it."),
            sampleOptions() + options, writeReportFolder, Command::Draws};
}

} // namespace cloudloom
