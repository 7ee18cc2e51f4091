#include "ui/schedule/schedule_page.h"

#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/hosts/hosts_panel.h"
#include "ui/hosts/service_tabs.h"
#include "ui/schedule/gantt_panel.h"
#include "ui/schedule/metrics_panel.h"
#include "ui/schedule/result_header.h"
#include "ui/schedule/result_tabs.h"
#include "ui/schedule/why_panel.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

QStackedWidget* byKindOfWork(QWidget* forTasks, QWidget* forServices)
{
    auto* stack = new QStackedWidget;
    stack->addWidget(forTasks);
    stack->addWidget(forServices);
    return stack;
}

} // namespace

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
    auto* services = new ShownServices(run, page);
    auto* hosts = new HostsPanel(*services, playback);
    auto* serviceTabs = new ServiceTabs(*services, playback);
    QObject::connect(hosts, &HostsPanel::vmChosen, serviceTabs, &ServiceTabs::turnToFollowed);
    QStackedWidget* above = byKindOfWork(gantt, hosts);
    QStackedWidget* below = byKindOfWork(tabs, serviceTabs);
    const auto showKind = [&document, &run, above, below, metrics] {
        const bool served = run.problem() ? run.problem()->hasServices() : hasServices(*document.scenario());
        for (QStackedWidget* stack : {above, below})
            stack->setCurrentIndex(served ? 1 : 0);
        metrics->setServices(served);
    };
    QObject::connect(&document, &Document::changed, page, showKind);
    QObject::connect(&run, &ShownRun::solutionChanged, page, showKind);
    showKind();
    QSplitter* figures = split("scheduleFigures", Qt::Horizontal, below, metrics, {7000, 3000});
    layout->addWidget(split("schedule", Qt::Vertical, above, figures, {6100, 3900}), 1);
    return page;
}

} // namespace cloudloom
