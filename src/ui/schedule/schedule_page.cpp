#include "ui/schedule/schedule_page.h"

#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/schedule/gantt_panel.h"
#include "ui/schedule/metrics_panel.h"
#include "ui/schedule/result_header.h"
#include "ui/schedule/result_tabs.h"
#include "ui/schedule/why_panel.h"

#include <QVBoxLayout>

namespace cloudloom {

QWidget* makeSchedulePage(Document& document, ShownRun& run, Playback& playback, CostCurvePanel* costCurve)
{
    auto* page = new QWidget;
    page->setObjectName("schedule");
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new ResultHeader(document, run));
    // Made before the Gantt chart, so that it withdraws the chain of an old schedule before a new one is drawn.
    auto* why = new WhyPanel(run);
    auto* tabs = new ResultTabs(run, playback, why, costCurve);
    auto* gantt = new GanttPanel(run, playback);
    QObject::connect(why, &WhyPanel::chainChanged, gantt, &GanttPanel::setChain);
    QObject::connect(gantt, &GanttPanel::taskClicked, tabs, &ResultTabs::explainTask);
    auto* metrics = new MetricsPanel(run);
    markAsDetail(metrics);
    QSplitter* figures = split("scheduleFigures", Qt::Horizontal, tabs, metrics, {7000, 3000});
    layout->addWidget(split("schedule", Qt::Vertical, gantt, figures, {6100, 3900}), 1);
    return page;
}

} // namespace cloudloom
