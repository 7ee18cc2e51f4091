#include "ui/experiments/result_views.h"

#include "engine/experiment/sweeps.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/tables.h"
#include "ui/common/icons.h"
#include "ui/common/report_table_model.h"
#include "ui/common/widgets.h"
#include "ui/experiments/experiment_chart.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_prompts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeySequence>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBrowser>

#include <ranges>

namespace cloudloom {

namespace {

/// After the statistics' tables comes that of all runs.
ReportTable tableOf(const Evidence& evidence, int kind)
{
    if (kind < std::ssize(statisticsTables()))
        return statisticsTables()[kind].make(evidence.statistics);
    return evidence.results ? evidence.results->rawTable() : ReportTable{Text::tr("The runs are in the opened file.")};
}

/// Leaves out the charts or the tables that are for the other kind of work.
void listSuited(QListWidget& list, const auto& kinds, const Evidence* evidence)
{
    for (int row = 0; row < std::ssize(kinds); ++row)
        list.setRowHidden(row, !covers(kinds[row].scope, evidence && evidence->ofServices()));
    const QSignalBlocker quiet(list);
    if (list.isRowHidden(list.currentRow()))
        list.setCurrentRow(0);
}

QAction* exportAction(const QString& text, const char* name, QWidget* owner)
{
    auto* action = new QAction(icon("figure"), text, owner);
    action->setObjectName(name);
    return action;
}

} // namespace

void EvidenceView::setEvidence(std::shared_ptr<const Evidence> evidence, Names warnings)
{
    m_evidence = std::move(evidence);
    m_warnings = std::move(warnings);
    if (isVisible())
        present();
}

QListWidget* EvidenceView::layOut(const QStringList& titles, QLayout* bar, QWidget* content, QWidget* foot)
{
    auto* list = new QListWidget;
    list->setObjectName("chartList");
    list->addItems(titles);
    list->setSpacing(3);
    list->setCurrentRow(0);
    list->setAccessibleName(qs(Text::tr("View")));
    followType(list, [list] {
        list->setFixedWidth(std::max(list->sizeHintForColumn(0) + 34, list->fontMetrics().horizontalAdvance('0') * 26));
    });
    connect(list, &QListWidget::currentRowChanged, this, &EvidenceView::present);
    bar->setContentsMargins(10, 6, 8, 2);
    foot->setContentsMargins(12, 6, 12, 8);
    auto* side = new QWidget;
    side->setProperty("role", "surface");
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(content, 1);
    column->addWidget(foot);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(list);
    row->addWidget(side, 1);
    return list;
}

ChartsView::ChartsView()
    : m_panels(new QComboBox),
      m_chart(new ExperimentChart),
      m_second(new ExperimentChart),
      m_reading(plainLabel({}, "muted", true)),
      m_finding(plainLabel({}, "", true))
{
    setObjectName("experimentCharts");
    m_panels->setObjectName("experimentPanel");
    m_panels->setAccessibleName(tr("Scenario"));
    m_panels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_panels->setMinimumContentsLength(38);
    m_panels->setMaxVisibleItems(24);
    m_reading->setObjectName("experimentChartNote");
    m_finding->setObjectName("experimentFinding");
    m_finding->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_panels, &QComboBox::activated, this, &ChartsView::present);
    QAction* save = exportAction(tr("Export this figure…"), "exportExperimentChart", this);
    connect(save, &QAction::triggered, this, [this] {
        auto* dialog = new ExportDialog({m_chart}, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    connect(m_chart, &QCustomPlot::afterReplot, save, [this, save] { save->setEnabled(!m_chart->showsPlaceholder()); });
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_panels);
    bar->addStretch();
    bar->addWidget(toolButton(save, Qt::ToolButtonTextBesideIcon));
    QStringList titles;
    for (const PlotKind& kind : plotKinds())
        titles << qs(kind.title);
    auto* foot = new QWidget;
    auto* lines = new QVBoxLayout(foot);
    lines->setContentsMargins({});
    lines->addWidget(m_reading);
    lines->addWidget(m_finding);
    m_second->setObjectName("secondExperimentChart");
    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_chart, 1);
    row->addWidget(m_second, 1);
    m_kinds = layOut(titles, bar, charts, foot);
    m_kinds->setAccessibleName(tr("Charts"));
}

void ChartsView::setKeeper(FigureKeeper keeper)
{
    m_chart->setKeeper(std::move(keeper));
}

void ChartsView::suggestKind()
{
    if (!evidence() || !evidence()->results || evidence()->results->design->key == m_suggestedFor)
        return;
    const bool services = evidence()->ofServices();
    const auto kind = std::ranges::find(plotKinds(), services ? kEnergyAndSlaPlot : kSuccessAndCostPlot, &PlotKind::id);
    const std::vector<Panel> panels = kind->panels(*evidence());
    if (panels.empty() || (!services && findSweepTarget(panels.front().sweeps.front()).kind != SweepTarget::Factor))
        return;
    m_suggestedFor = evidence()->results->design->key;
    m_kinds->setCurrentRow(static_cast<int>(kind - plotKinds().begin()));
}

void ChartsView::present()
{
    listSuited(*m_kinds, plotKinds(), evidence() ? &*evidence() : nullptr);
    suggestKind();
    const PlotKind& kind = plotKinds()[m_kinds->currentRow()];
    const std::vector<Panel> panels = evidence() ? kind.panels(*evidence()) : std::vector<Panel>();
    QStringList titles;
    for (const Panel& panel : panels)
        titles << qs(panel.title);
    // Only when they differ, or an open list would close with each new result.
    if (titles != m_panels->property("titles").toStringList()) {
        const int previous = m_panels->property("titles").toStringList().size() > titles.size()
                                 ? static_cast<int>(titles.indexOf(m_panels->currentText()))
                                 : 0;
        m_panels->setProperty("titles", titles);
        m_panels->clear();
        m_panels->addItems(titles);
        m_panels->setCurrentIndex(std::max(previous, 0));
    }
    m_panels->setVisible(!panels.empty());
    const auto panel = panels.empty() ? std::nullopt : std::optional(panels[m_panels->currentIndex()]);
    const bool pair = panel && !kind.measures.empty();
    const auto of = [&](const std::string& measure) {
        return std::make_shared<const Evidence>(evidence()->results, measure);
    };
    m_chart->setPlot(kind, pair ? of(kind.measures.front()) : evidence(), panel);
    m_second->setPlot(kind, pair ? of(kind.measures.back()) : nullptr, panel);
    m_second->setVisible(pair);
    m_reading->setText(m_chart->showsPlaceholder()
                           ? QString()
                           : qs(kind.explanation.str() + ' ' + join((pair ? m_second : m_chart)->notes(), " ")));
    // The tests are of one measure, and that chart is of two.
    if (m_chart->showsPlaceholder() || kind.id == kEnergyAndSlaPlot)
        return m_finding->clear();
    const Findings findings = findingsOf(evidence()->statistics);
    const std::string& words =
        panel->scenario == kNone || !panel->sweeps.empty() ? findings.overall : findings.scenarios[panel->scenario];
    m_finding->setText(
        qs(kind.followsMeasure ? words : Text::tr("%1: %2").arg(evidence()->statistics.samples.measure, words)));
}

TablesView::TablesView()
    : m_model(new ReportTableModel(this)),
      m_table(new QTableView),
      m_caption(plainLabel({}, "heading", true)),
      m_note(plainLabel({}, "muted", true))
{
    setObjectName("experimentTables");
    m_table->setObjectName("experimentTable");
    m_table->setModel(m_model);
    styleTable(m_table);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setResizeContentsPrecision(100);
    QAction* save = exportAction(tr("Export this table…"), "exportExperimentTable", this);
    connect(save, &QAction::triggered, this, [this] {
        askToSaveTable(this, [this] { return tableOf(evidence()->reworded(), m_kinds->currentRow()); });
    });
    connect(m_model, &QAbstractItemModel::modelReset, save,
            [this, save] { save->setEnabled(!m_model->table().rows.empty()); });
    auto* copy = new QAction(tr("&Copy the table"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this,
            [this] { QApplication::clipboard()->setText(qs(csvText(m_model->table(), '\t'))); });
    m_table->addActions({copy, save});
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_caption, 1);
    bar->addWidget(toolButton(save, Qt::ToolButtonTextBesideIcon));
    QStringList titles;
    for (const StatisticsTable& kind : statisticsTables())
        titles << qs(kind.title);
    m_kinds = layOut(titles << tr("All runs"), bar, m_table, m_note);
    m_kinds->setAccessibleName(tr("Tables"));
}

void TablesView::present()
{
    listSuited(*m_kinds, statisticsTables(), evidence() ? &*evidence() : nullptr);
    const int kind = m_kinds->currentRow();
    ReportTable table{Text::tr("The tables fill here as the experiment runs.")};
    if (evidence())
        table = tableOf(*evidence(), kind);
    if (table.rows.empty() && evidence() && kind < std::ssize(statisticsTables()) &&
        statisticsTables()[kind].acrossScenarios)
        table.note = Text::tr("This needs two algorithms with results on two scenarios.");
    const int scrolled = m_caption->text() == qs(table.caption) ? m_table->verticalScrollBar()->value() : 0;
    m_caption->setText(qs(table.caption));
    m_table->setAccessibleName(m_caption->text());
    m_note->setText(qs(table.note));
    m_model->setTable(std::move(table));
    m_table->resizeColumnsToContents();
    for (int column = 0; column < std::ssize(m_model->table().header); ++column)
        m_table->setColumnWidth(column, m_table->columnWidth(column) + 14);
    m_table->verticalScrollBar()->setValue(scrolled);
}

OutcomeView::OutcomeView() : m_text(new QTextBrowser)
{
    m_text->setObjectName("experimentOutcome");
    m_text->setAccessibleName(tr("Outcome"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->document()->setDocumentMargin(18);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text);
    connect(&Theme::instance(), &Theme::changed, this, &OutcomeView::present);
}

void OutcomeView::present()
{
    if (!evidence())
        return m_text->setPlainText(tr("The outcome is told here in plain words as the experiment runs."));
    const Samples& samples = evidence()->statistics.samples;
    Findings findings = findingsOf(evidence()->statistics);
    findings.warnings.insert(findings.warnings.end(), warnings().begin(), warnings().end());
    const Text direction =
        samples.largerIsBetter ? Text::tr("%1: larger is better") : Text::tr("%1: smaller is better");
    QString html =
        QString("<h3>%1</h3><p>%2</p>").arg(escaped(direction.arg(samples.measure)), escaped(findings.overall));
    for (const std::string& warning : findings.warnings)
        html += QString("<p style='color: %1'>%2</p>").arg(colours().warning.name(), escaped(warning));
    for (std::size_t scenario = 0; findings.scenarios.size() > 1 && scenario < findings.scenarios.size(); ++scenario)
        html += QString("<p><b>%1</b><br>%2</p>")
                    .arg(escaped(samples.scenarios()[scenario]), escaped(findings.scenarios[scenario]));
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setHtml(html);
    m_text->verticalScrollBar()->setValue(scrolled);
}

} // namespace cloudloom
