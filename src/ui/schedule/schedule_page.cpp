#include "ui/schedule/schedule_page.h"

#include "ui/schedule/gantt_panel.h"
#include "ui/schedule/metrics_panel.h"
#include "ui/schedule/result_header.h"
#include "ui/schedule/result_tabs.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setCollapsible(0, false);
    splitter->setSizes(shares);
    return splitter;
}

} // namespace

QWidget* makeSchedulePage(Document& document, ShownRun& run, Playback& playback)
{
    auto* page = new QWidget;
    page->setObjectName("schedule");
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new ResultHeader(document, run));
    QSplitter* figures = split(Qt::Horizontal, new ResultTabs(run, playback), new MetricsPanel(run), {7000, 3000});
    layout->addWidget(split(Qt::Vertical, new GanttPanel(run, playback), figures, {6100, 3900}), 1);
    return page;
}

} // namespace cloudloom
