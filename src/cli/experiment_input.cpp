#include "cli/experiments.h"
#include "ui/experiments/studies.h"

#include <QFileInfo>

namespace cloudloom {
namespace {

std::optional<Experiment> experimentNamed(const std::string& name, const Invocation& invocation)
{
    if (QFileInfo::exists(QString::fromStdString(name)))
        return experimentInFile(name, invocation);
    const auto study = std::ranges::find(studies(), name, &Study::id);
    return study == studies().end() ? std::nullopt : std::optional(study->experiment);
}

} // namespace

std::vector<Option> experimentOptions()
{
    Names ids;
    for (const Study& study : studies())
        ids.push_back(study.id);
    return std::vector<Option>{
               {"INPUT", Option::RequiredList, "",
                Text::tr("Scenarios or importable files. The first may be an experiment file or a shipped study (%1); "
                         "any others then replace its scenarios.")
                    .arg(join(ids))}} +
           experimentFlags();
}

PreparedExperiment preparedExperimentOf(const Invocation& invocation, Progress& progress)
{
    const Names names = invocation.all("INPUT");
    const std::optional<Experiment> named = experimentNamed(names.front(), invocation);
    std::vector<ExperimentInput> inputs;
    std::transform(names.begin() + (named ? 1 : 0), names.end(), std::back_inserter(inputs), inputInFile);
    // experimentOf() refuses any command that the user has not agreed to.
    PreparedExperiment prepared = prepareExperiment(experimentOf(invocation, named, std::move(inputs)), progress, true);
    std::ranges::for_each(prepared.warnings, printWarning);
    return prepared;
}

} // namespace cloudloom
