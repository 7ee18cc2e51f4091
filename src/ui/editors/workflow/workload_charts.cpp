#include "ui/editors/workflow/workload_charts.h"

#include "ui/charts/histogram_chart.h"

#include <QHBoxLayout>

namespace cloudloom {

WorkloadCharts::WorkloadCharts(Document& document)
    : m_document(document),
      m_cores(new HistogramChart(HistogramChart::Cores)),
      m_runTimes(new HistogramChart(HistogramChart::RunTime))
{
    setObjectName("workloadCharts");
    setFixedHeight(fontMetrics().height() * 10);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 1);
    row->setSpacing(0);
    row->addWidget(m_runTimes, 3);
    row->addWidget(m_cores, 2);
    hide();
    connect(&document, &Document::changed, this, [this] {
        const Scenario& scenario = *m_document.scenario();
        setVisible(scenario.tasks.size() >= 30);
        refresh();
    });
}

void WorkloadCharts::showEvent(QShowEvent*)
{
    refresh();
}

void WorkloadCharts::refresh()
{
    if (!isVisible())
        return;
    m_profiling.start([scenario = m_document.scenario()](Progress&) { return profileOf(*scenario); },
                      [this](const WorkloadProfile& profile) {
                          m_cores->setProfile(profile);
                          m_cores->setVisible(profile.cores.counts.size() > 1);
                          m_runTimes->setProfile(profile);
                      });
}

} // namespace cloudloom
