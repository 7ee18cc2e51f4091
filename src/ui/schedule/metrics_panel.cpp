#include "ui/schedule/metrics_panel.h"

#include "engine/comparison/replicated.h"
#include "model/formats/report_table.h"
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

/// A run of services is as long as its loads, so its makespan says nothing of the policy.
bool isListedFor(const MetricInfo& info, bool services)
{
    return covers(info.scope, services) && !(services && info.id == "makespan");
}

/// Such as "120.4 ± 1.3". The unit stands in the column beside it.
QString meanText(const Spread& spread, Unit unit)
{
    const double scale = 1 / shownScale(spread.p95, unit);
    const QString mean = numberText(scale * spread.mean, 4);
    const double half = (spread.ciHigh - spread.ciLow) / 2;
    return half > 1e-9 * spread.mean ? MetricsPanel::tr("%1 ± %2").arg(mean, numberText(scale * half, 2)) : mean;
}

} // namespace

MetricsPanel::MetricsPanel(ShownRun& run, QWidget* parent)
    : QWidget(parent),
      m_run(run),
      m_table(new QTableWidget(metricCount() + 2, 3)),
      m_formula(plainLabel({}, "muted", true))
{
    m_table->setObjectName("metrics");
    m_table->setAccessibleName(tr("Metrics"));
    styleTable(m_table, 1, 3);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setMouseTracking(true);
    m_table->setHorizontalHeaderLabels({tr("Metric"), tr("Value"), tr("P95")});
    m_table->horizontalHeaderItem(2)->setToolTip(tr("The 95th percentile: 95% of the replications are at or below it"));
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2}) {
        m_table->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->setItem(row, 0, new QTableWidgetItem(row < metricCount() ? qs(metricInfos()[row].label) : QString()));
        for (const int column : {1, 2}) {
            m_table->setItem(row, column, new QTableWidgetItem);
            m_table->item(row, column)->setTextAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
        }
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

void MetricsPanel::setServices(bool services)
{
    if (std::exchange(m_services, services) == services)
        return;
    showValues();
    const auto first = std::ranges::find(metricInfos(), services ? "energy" : "makespan", &MetricInfo::id);
    showFormula(static_cast<int>(first - metricInfos().begin()));
}

const Spread* MetricsPanel::spreadIn(int row) const
{
    return m_run.solution() && m_run.solutionIndex() == 0 ? spreadOf(*m_run.result(), metricInfos()[row].id) : nullptr;
}

void MetricsPanel::showValues()
{
    const bool replicated = spreadIn(0) != nullptr;
    m_table->horizontalHeaderItem(1)->setText(replicated ? tr("Mean") : tr("Value"));
    m_table->horizontalHeaderItem(1)->setToolTip(
        replicated ? tr("The mean of the replications, with its 95% confidence interval") : QString());
    m_table->setColumnHidden(2, !replicated);
    for (int row = 0; row < metricCount(); ++row) {
        const MetricInfo& info = metricInfos()[row];
        const auto value = m_run.solution() ? findMetric(m_run.solution()->metrics, info.id) : std::nullopt;
        m_table->item(row, 1)->setText(value ? quantityText(*value, info.unit) : "–");
        m_table->item(row, 1)->setToolTip(value && info.unit == Unit::Seconds ? durationText(*value) : QString());
        const Spread* spread = spreadIn(row);
        if (spread && value) {
            m_table->item(row, 1)->setText(meanText(*spread, info.unit));
            m_table->item(row, 2)->setText(quantityText(spread->p95, info.unit, 4));
            m_table->item(row, 1)->setToolTip(
                tr("95% confidence interval of the mean: %1 to %2\nStandard deviation: %3\nIn the schedule above: %4")
                    .arg(quantityText(spread->ciLow, info.unit), quantityText(spread->ciHigh, info.unit),
                         quantityText(spread->sd, info.unit, 4), quantityText(*value, info.unit)));
        }
        m_table->setRowHidden(
            row, m_run.solution() ? !value || !info.appliesTo(m_run.problem().get(), spread ? spread->mean : *value)
                                  : !info.alwaysApplies() && !(m_services && info.id == "energy"));
    }
    for (int row = 0; row < metricCount(); ++row) {
        if (!isListedFor(metricInfos()[row], m_services))
            m_table->hideRow(row);
    }
    const RunSettings settings = m_run.solution() ? m_run.result()->settings : RunSettings();
    if (m_run.solution() && std::exchange(m_objective, settings.objective) != settings.objective) {
        const auto own = std::ranges::find(metricInfos(), m_objective, &MetricInfo::id);
        if (const int row = static_cast<int>(own - metricInfos().begin()); own != metricInfos().end()) {
            m_table->scrollToItem(m_table->item(row, 0));
            showFormula(row);
        }
    }
    const Misses misses = m_run.solution() ? missesOf(settings, m_run.solution()->metrics) : Misses();
    showLimit(metricCount(), tr("Deadline"), settings.deadline, misses.deadline, Unit::Seconds);
    showLimit(metricCount() + 1, tr("Budget"), settings.budget, misses.budget, Unit::Money);
    if (replicated) {
        showKept(metricCount(), {.deadline = settings.deadline}, Unit::Seconds);
        showKept(metricCount() + 1, {.budget = settings.budget}, Unit::Money);
    }
}

void MetricsPanel::showKept(int row, const RunSettings& limits, Unit unit)
{
    if (m_table->isRowHidden(row))
        return;
    m_table->item(row, 1)->setText(tr("met in %1").arg(qs(keptText(limitsKept(m_run.draws(), limits)))));
    m_table->item(row, 1)->setToolTip(quantityText(std::min(limits.deadline, limits.budget), unit));
    m_table->item(row, 1)->setForeground(colours().text);
}

void MetricsPanel::showLimit(int row, const QString& name, double limit, double miss, Unit unit)
{
    m_table->setRowHidden(row, limit == kAbsent);
    m_table->item(row, 0)->setText(name);
    m_table->item(row, 1)->setToolTip({});
    m_table->item(row, 1)->setText(
        limit == kAbsent ? QString() : (miss > 0 ? tr("%1, missed") : tr("%1, met")).arg(quantityText(limit, unit)));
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
    if (spreadIn(0))
        return QApplication::clipboard()->setText(qs(csvText(spreadTable(*m_run.result()), '\t')));
    QString cells;
    for (const MetricInfo& info : metricInfos()) {
        if (!isListedFor(info, m_services))
            continue;
        const auto value = m_run.solution() ? findMetric(m_run.solution()->metrics, info.id) : std::nullopt;
        if (value && info.appliesTo(m_run.problem().get(), *value))
            cells += qs(info.label) + '\t' + typedText(*value) + '\t' + unitSymbol(info.unit) + '\n';
    }
    if (const QString limits =
            m_run.solution() ? limitsText(m_run.result()->settings, m_run.solution()->metrics) : QString();
        !limits.isEmpty())
        cells += limits + '\n';
    QApplication::clipboard()->setText(cells);
}

} // namespace cloudloom
