#include "ui/editors/workflow/service_overview.h"

#include "ui/charts/demand_chart.h"
#include "ui/common/widgets.h"

#include <QVBoxLayout>

namespace cloudloom {

ServiceOverview::ServiceOverview(Document& document)
    : m_document(document), m_figures(plainLabel({}, "note", true)), m_chart(new DemandChart)
{
    m_figures->setObjectName("serviceFigures");
    followType(m_chart, [this] { m_chart->setFixedHeight(m_chart->fontMetrics().height() * 13); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 1);
    column->setSpacing(0);
    column->addWidget(m_figures);
    column->addWidget(m_chart);
    connect(&document, &Document::changed, this, &ServiceOverview::refresh);
}

void ServiceOverview::showEvent(QShowEvent*)
{
    refresh();
}

void ServiceOverview::refresh()
{
    if (!isVisible())
        return;
    m_summing.start([scenario = m_document.scenario()](Progress&) { return demandProfileOf(*scenario); },
                    [this](const DemandProfile& profile) {
                        m_figures->setText(demandText(profile));
                        m_chart->setProfile(profile);
                    });
}

} // namespace cloudloom
