#include "ui/schedule/metrics_panel.h"

#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/runs/run_text.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeySequence>
#include <QTableWidget>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

/// The rows of the deadline and the budget come after so many.
int metricCount()
{
    return static_cast<int>(metricInfos().size());
}

} // namespace

MetricsPanel::MetricsPanel(ShownRun& run, QWidget* parent)
    : QWidget(parent),
      m_run(run),
      m_table(new QTableWidget(metricCount() + 2, 2)),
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
        m_table->setItem(row, 0, new QTableWidgetItem(row < metricCount() ? qs(metricInfos()[row].label) : QString()));
        m_table->setItem(row, 1, new QTableWidgetItem);
        m_table->item(row, 1)->setTextAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    }
    // Each limit stands under the metric that it limits.
    m_table->verticalHeader()->moveSection(metricCount(), 1);
    m_table->verticalHeader()->moveSection(metricCount() + 1, 3);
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
    connect(&Theme::instance(), &Theme::changed, this, &MetricsPanel::showValues);
    showValues();
    showFormula(0);
}

void MetricsPanel::showValues()
{
    for (int row = 0; row < metricCount(); ++row) {
        const MetricInfo& info = metricInfos()[row];
        const auto value = m_run.solution() ? findMetric(m_run.solution()->metrics, info.id) : std::nullopt;
        m_table->item(row, 1)->setText(value ? quantityText(*value, info.unit) : "–");
        m_table->item(row, 1)->setToolTip(value && info.unit == Unit::Seconds ? durationText(*value) : QString());
        // A scenario without prices or watts has no cost or energy to show.
        const bool unmodelled =
            value == 0 && (info.unit == Unit::Money || info.unit == Unit::Joules || info.needs == Feature::LeasePrices);
        m_table->setRowHidden(row,
                              m_run.solution() && (!value || unmodelled || !info.appliesTo(m_run.problem().get())));
    }
    const RunSettings settings = m_run.solution() ? m_run.result()->settings : RunSettings();
    const Misses misses = m_run.solution() ? missesOf(settings, m_run.solution()->metrics) : Misses();
    showLimit(metricCount(), tr("Deadline"), settings.deadline, misses.deadline, Unit::Seconds);
    showLimit(metricCount() + 1, tr("Budget"), settings.budget, misses.budget, Unit::Money);
}

void MetricsPanel::showLimit(int row, const QString& name, double limit, double miss, Unit unit)
{
    m_table->setRowHidden(row, limit == kAbsent);
    m_table->item(row, 0)->setText(name);
    m_table->item(row, 1)->setText(
        limit == kAbsent ? QString() : (miss > 0 ? tr("%1, missed") : tr("%1, kept")).arg(quantityText(limit, unit)));
    m_table->item(row, 1)->setForeground(miss > 0 ? colours().error : colours().good);
}

void MetricsPanel::showFormula(int row)
{
    if (row >= metricCount())
        m_formula->setText(m_run.solution() ? limitsText(m_run.result()->settings, m_run.solution()->metrics)
                                            : QString());
    else if (row >= 0)
        m_formula->setText(tr("%1: %2").arg(qs(metricInfos()[row].label), qs(metricInfos()[row].formula)));
}

void MetricsPanel::copy() const
{
    QString cells;
    for (const MetricInfo& info : metricInfos()) {
        const auto value = m_run.solution() ? findMetric(m_run.solution()->metrics, info.id) : std::nullopt;
        if (value && info.appliesTo(m_run.problem().get()))
            cells += qs(info.label) + '\t' + typedText(*value) + '\t' + unitSymbol(info.unit) + '\n';
    }
    if (const QString limits =
            m_run.solution() ? limitsText(m_run.result()->settings, m_run.solution()->metrics) : QString();
        !limits.isEmpty())
        cells += limits + '\n';
    QApplication::clipboard()->setText(cells);
}

} // namespace cloudloom
