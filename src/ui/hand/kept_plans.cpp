#include "ui/hand/kept_plans.h"

#include "model/base/errors.h"
#include "model/formats/digest.h"
#include "model/formats/output_file.h"

#include <QDir>
#include <QStandardPaths>

namespace cloudloom {

QString keptPlanFile(const Scenario& scenario)
{
    Scenario model = scenario;
    model.capacity.reset();
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/plans/" +
           QString::fromStdString(modelDigest(std::move(model))) + ".txt";
}

std::string readKeptPlan(const QString& file)
{
    QFile kept(file);
    return kept.open(QIODevice::ReadOnly) ? kept.readAll().toStdString() : std::string();
}

bool keepPlan(const QString& file, const std::string& plan)
{
    if (plan.empty())
        return !QFile::exists(file) || QFile::remove(file);
    try {
        QFileInfo(file).dir().mkpath(".");
        writeFile(file.toStdString(), plan);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace cloudloom
