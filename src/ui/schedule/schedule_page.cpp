#include "ui/schedule/schedule_page.h"

#include "ui/common/split.h"
#include "ui/schedule/gantt_panel.h"
#include "ui/schedule/metrics_panel.h"
#include "ui/schedule/result_header.h"
#include "ui/schedule/result_tabs.h"

#include <QVBoxLayout>

namespace cloudloom {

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
