#include "ui/charts/value_axis.h"

#include "ui/charts/chart.h"
#include "ui/common/strings.h"
#include "ui/runs/run_text.h"

namespace cloudloom {

void nameValueAxis(QCPAxis* axis, const std::string& objective)
{
    const RunSettings settings{.objective = objective};
    const QString symbol = unitSymbol(objectiveUnit(settings));
    const QString title = objectiveIsSum(settings) ? Chart::tr("Weighted sum") : objectiveTitle(settings);
    Chart::makeNumberAxis(axis, symbol.isEmpty() ? title : Chart::tr("%1 (%2)").arg(title, symbol));
}

void makeValueAxis(QCPAxis* axis, const std::string& objective, double least, double most)
{
    nameValueAxis(axis, objective);
    const double margin = 0.07 * (clearlyLess(least * (1 + 1e-6), most) ? most - least : (most > 0 ? most : 1));
    axis->setRange(least - margin, most + margin);
}

} // namespace cloudloom
