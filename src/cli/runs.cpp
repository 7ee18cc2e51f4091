#include "cli/results.h"
#include "model/store/store.h"

#include <QDateTime>

namespace cloudloom {
namespace {

int listRuns(const Invocation& invocation)
{
    const std::vector<Result> results = Store(databaseOf(invocation), Store::IfMissing::Refuse).list();
    if (invocation.json()) {
        OutputJson list = OutputJson::array();
        for (const Result& result : results)
            list.push_back(resultJson(result));
        printJson(list);
        return 0;
    }
    std::vector<Names> rows{{Text::tr("Run"), Text::tr("When"), Text::tr("Scenario"), Text::tr("Algorithm"),
                             Text::tr("Seed"), Text::tr("Objective"), Text::tr("Value"), Text::tr("Status")}};
    for (const Result& result : results) {
        rows.push_back({std::to_string(result.id),
                        QDateTime::fromSecsSinceEpoch(result.createdAt).toString("yyyy-MM-dd hh:mm").toStdString(),
                        result.scenarioName, result.settings.algorithm, std::to_string(result.settings.seed),
                        result.settings.objective, result.answer() ? readable(result.answer()->value) : "-",
                        result.answer() && !result.feasible()
                            ? Text::tr("%1, not feasible").arg(statusLabel(result.status))
                            : statusLabel(result.status).str()});
    }
    printTable(rows);
    return 0;
}

} // namespace

Command runsCommand()
{
    return {"runs", Text::tr("List the stored runs."), {databaseOption()}, listRuns};
}

} // namespace cloudloom
