#include "ui/schedule/replications_panel.h"

#include "engine/comparison/replicated.h"
#include "model/base/stopwatch.h"
#include "ui/charts/replication_chart.h"
#include "ui/common/elided_label.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/export/export_prompts.h"

#include <QAction>
#include <QComboBox>
#include <QVBoxLayout>

namespace cloudloom {

ReplicationsPanel::ReplicationsPanel(ShownRun& run, QWidget* parent)
    : QWidget(parent),
      m_run(run),
      m_chart(new ReplicationChart),
      m_figure(new QComboBox),
      m_count(new ElidedLabel("muted")),
      m_save(new QAction(icon("figure"), tr("Export the statistics…"), this))
{
    setProperty("role", "surface");
    setAttribute(Qt::WA_StyledBackground);
    m_figure->setObjectName("histogramFigure");
    m_figure->setAccessibleName(tr("What the histogram shows"));
    m_figure->addItems({tr("Makespan"), tr("Cost")});
    m_count->setObjectName("replicationCount");
    m_save->setObjectName("exportSpreads");
    m_save->setToolTip(tr("Every metric's mean, interval and 95th percentile, as CSV, LaTeX or Markdown"));
    m_pause.setSingleShot(true);

    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 0, 4, 2);
    foot->setSpacing(8);
    foot->addWidget(m_figure);
    foot->addWidget(m_count, 1);
    foot->addWidget(toolButton(m_save, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_chart, 1);
    column->addLayout(foot);

    connect(m_save, &QAction::triggered, this,
            [this] { askToSaveTable(this, [result = *m_run.result()] { return spreadTable(result); }); });
    connect(m_figure, &QComboBox::currentIndexChanged, this, &ReplicationsPanel::showDraws);
    connect(&run, &ShownRun::runChanged, this, &ReplicationsPanel::showDraws);
    connect(&run, &ShownRun::drawsAdded, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, &ReplicationsPanel::showDraws);
}

void ReplicationsPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showDraws();
}

void ReplicationsPanel::showDraws()
{
    const Result* result = m_run.result();
    m_save->setEnabled(result && result->replications);
    if (!isVisible() || !result)
        return;
    const Stopwatch clock;
    const std::span<const DrawFigures> draws = m_run.draws();
    // Without prices there is no cost to show.
    const bool priced = std::ranges::any_of(draws, [](const DrawFigures& draw) { return draw.cost > 0; });
    m_figure->setVisible(priced);
    m_chart->setDraws(draws, result->settings,
                      priced && m_figure->currentIndex() == 1 ? ReplicationChart::Cost : ReplicationChart::Makespan);
    const QString count = countText(std::ssize(draws));
    m_count->setText(std::ssize(draws) < result->settings.replications
                         ? tr("%1 of %n {replication|replications}", nullptr, result->settings.replications).arg(count)
                         : tr("%n {replication|replications}", nullptr, static_cast<int>(draws.size())));
    m_pause.setInterval(50 + qRound(8000 * clock.seconds()));
}

} // namespace cloudloom
