#include "ui/experiments/studies.h"

#include "engine/experiment/experiment_file.h"

#include "model/system/language.h"
#include <QDir>

namespace cloudloom {

const std::vector<Study>& studies()
{
    static const std::vector<Study> all = [] {
        std::vector<Study> found;
        for (const QFileInfo& entry : QDir(":/experiments").entryInfoList(QDir::Files, QDir::Name)) {
            QFile file(entry.filePath());
            file.open(QIODevice::ReadOnly);
            // The number before the id only orders them.
            found.push_back({entry.baseName().section('-', 1).toStdString(),
                             readExperiment(InputFile{entry.fileName().toStdString(), file.readAll().toStdString()})});
        }
        return found;
    }();
    return all;
}

Experiment translatedStudy(const Study& study)
{
    Experiment experiment = study.experiment;
    experiment.name = translated(experiment.name.c_str());
    experiment.description = translated(experiment.description.c_str());
    return experiment;
}

Experiment deadlineStudyOf(const std::shared_ptr<const Scenario>& scenario)
{
    Experiment experiment = translatedStudy(*std::ranges::find(studies(), "deadline-study", &Study::id));
    experiment.inputs = {{.source = {.scenario = scenario}}};
    if (!scenario->vmTypes.empty() || std::ranges::any_of(scenario->vms, &Vm::onDemand)) {
        // As the platform of all, so that workflows which are added get it too.
        const auto platform = std::make_shared<Scenario>();
        adoptPlatform(*platform, *scenario);
        experiment.platform = {.scenario = platform};
    }
    return experiment;
}

} // namespace cloudloom
