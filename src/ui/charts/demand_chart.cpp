#include "ui/charts/demand_chart.h"

#include "ui/common/theme.h"

#include <QPen>

namespace cloudloom {

DemandChart::DemandChart(QWidget* parent)
    : Chart(parent), m_demand(addGraph()), m_capacity(addGraph()), m_fullSize(addGraph())
{
    setObjectName("demandChart");
    showLegendOnTop();
    legend->setVisible(true);
    for (QCPGraph* line : {m_demand, m_fullSize, m_capacity}) {
        line->setLineStyle(QCPGraph::lsStepLeft);
        line->addToLegend();
    }
    DemandChart::restyle();
}

void DemandChart::setProfile(const DemandProfile& profile)
{
    const double end = std::max(profile.seconds(), 1e-3);
    m_demand->data()->clear();
    for (int step = 0; step < std::ssize(profile.mips); ++step)
        m_demand->addData(step * profile.step, profile.mips[step]);
    m_demand->addData(end, profile.mips.empty() ? 0 : profile.mips.back());
    m_fullSize->setData({0, end}, {profile.fullSize, profile.fullSize});
    m_capacity->setData({0, end}, {profile.capacity, profile.capacity});
    xAxis->setRange(0, end);
    yAxis->setRange(0, 1.08 * std::max({profile.peak(), profile.fullSize, profile.capacity, 1.0}));
    refresh();
}

void DemandChart::restyle()
{
    Chart::restyle();
    makeTimeAxis(xAxis, tr("Time (%1)"));
    makeNumberAxis(yAxis, tr("MIPS"));
    setAccessibleName(tr("Demand of the services"));
    m_demand->setName(accessibleName());
    m_fullSize->setName(tr("All VMs at full load"));
    m_capacity->setName(tr("Capacity of the hosts"));
    QColor wash = categoryColour(0);
    wash.setAlphaF(0.3F);
    m_demand->setPen(QPen(categoryColour(0), 1));
    m_demand->setBrush(wash);
    m_fullSize->setPen(QPen(categoryColour(1), 1.5, Qt::DashLine));
    m_capacity->setPen(QPen(colours().text, 1.5));
}

QString demandText(const DemandProfile& profile)
{
    QString sizes = DemandChart::tr("Services: %1 · Hosts: %2 · Duration: %3 · Mean load: %4")
                        .arg(countText(profile.services), countText(profile.hosts), durationText(profile.seconds()),
                             quantityText(profile.meanLoad, Unit::Share));
    if (profile.capacity <= 0)
        return sizes;
    return DemandChart::tr("%1 · Peak demand: %2 of the capacity")
        .arg(sizes, quantityText(profile.peak() / profile.capacity, Unit::Share));
}

} // namespace cloudloom
