#include "ui/homework/assignments.h"

#include "model/formats/scenario_file.h"
#include "ui/common/strings.h"
#include "ui/start/examples.h"

#include <QDir>

namespace cloudloom {

Names shippedAssignments()
{
    Names ids;
    for (const QFileInfo& file : QDir(":/assignments").entryInfoList(QDir::Files, QDir::Name))
        ids.push_back(file.baseName().toStdString());
    return ids;
}

Scenario loadAssignment(const std::string& pathOrId)
{
    const std::string id = lowerCase(pathOrId);
    if (std::ranges::count(shippedAssignments(), id) == 0) {
        Progress unwatched;
        if (QFileInfo::exists(qs(pathOrId)))
            return readScenario(readInputFile(pathOrId, unwatched), unwatched);
        throw InputError(Text::tr("%1 is neither a file nor a shipped assignment. The shipped assignments are: %2.")
                             .arg(pathOrId, join(shippedAssignments())));
    }
    QFile file(":/assignments/" + qs(id) + ".cloudloom");
    file.open(QIODevice::ReadOnly);
    Scenario scenario = scenarioFromText(file.readAll().toStdString());
    translateProse(scenario);
    return scenario;
}

} // namespace cloudloom
