#include "ui/schedule/metrics_panel.h"

#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>

namespace cloudloom {

MetricsPanel::MetricsPanel(ShownRun& run, QWidget* parent)
    : QWidget(parent),
      m_run(run),
      m_table(new QTableWidget(static_cast<int>(metricInfos().size()), 2)),
      m_formula(plainLabel({}, "muted", true))
{
    m_table->setObjectName("metrics");
    m_table->setAccessibleName(tr("Metrics"));
    styleTable(m_table, 1, 3);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setMouseTracking(true);
    m_table->setHorizontalHeaderLabels({tr("Metric"), tr("Value")});
    m_table->horizontalHeaderItem(1)->setTextAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->setItem(row, 0, new QTableWidgetItem(qs(metricInfos()[row].label)));
        m_table->setItem(row, 1, new QTableWidgetItem);
        m_table->item(row, 1)->setTextAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    }
    auto* copying = new QAction(tr("&Copy all"), this);
    copying->setShortcut(QKeySequence::Copy);
    copying->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(copying);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    m_formula->setObjectName("formula");
    m_formula->setContentsMargins(8, 3, 8, 3);
    m_formula->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_formula->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_formula);

    connect(copying, &QAction::triggered, this, &MetricsPanel::copy);
    connect(m_table, &QTableWidget::cellEntered, this, &MetricsPanel::showFormula);
    connect(m_table, &QTableWidget::currentCellChanged, this, &MetricsPanel::showFormula);
    connect(&run, &ShownRun::solutionChanged, this, &MetricsPanel::showValues);
    showValues();
    showFormula(0);
}

void MetricsPanel::showValues()
{
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const MetricInfo& info = metricInfos()[row];
        const auto value = m_run.solution() ? findMetric(m_run.solution()->metrics, info.id) : std::nullopt;
        m_table->item(row, 1)->setText(value ? quantityText(*value, info.unit) : "–");
        m_table->item(row, 1)->setToolTip(value && info.unit == Unit::Seconds ? durationText(*value) : QString());
    }
}

void MetricsPanel::showFormula(int row)
{
    if (row >= 0)
        m_formula->setText(tr("%1: %2").arg(qs(metricInfos()[row].label), qs(metricInfos()[row].formula)));
}

void MetricsPanel::copy() const
{
    QString cells;
    for (const MetricInfo& info : metricInfos()) {
        if (const auto value = m_run.solution() ? findMetric(m_run.solution()->metrics, info.id) : std::nullopt)
            cells += qs(info.label) + '\t' + typedText(*value) + '\t' + unitSymbol(info.unit) + '\n';
    }
    QApplication::clipboard()->setText(cells);
}

} // namespace cloudloom
