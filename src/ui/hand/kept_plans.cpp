#include "ui/hand/kept_plans.h"

#include "model/base/errors.h"
#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace cloudloom {

QString keptPlanFile(const Scenario& scenario)
{
    Scenario model = scenario;
    model.name.clear();
    model.description.clear();
    model.layout = {};
    model.capacity.reset();
    model.lesson.reset();
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(scenarioText(model)), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/plans/" + digest.toHex() + ".txt";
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
