#include "ui/compare/compare_page.h"

#include "ui/common/elided_label.h"
#include "ui/common/icons.h"
#include "ui/common/language_choice.h"
#include "ui/common/notice.h"
#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/compare/comparison_view.h"
#include "ui/compare/curves_chart.h"
#include "ui/compare/gantt_stack.h"
#include "ui/compare/host_stack.h"
#include "ui/compare/verdict_panel.h"
#include "ui/export/export_prompts.h"

#include <QApplication>
#include <QClipboard>
#include <QKeySequence>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace cloudloom {

ComparePage::ComparePage(MainWindow& window, RunSetup& setup)
    : m_window(window),
      m_field(*window.workbench().field),
      m_form(new RaceForm(window.document(), setup, *window.workbench().controller, m_field)),
      m_setUp(new QAction(icon("sliders"), tr("Set up the race"), this)),
      m_pages(new QStackedWidget),
      m_invitation(new Notice("compareNotice")),
      m_title(new ElidedLabel("heading")),
      m_table(new ComparisonView),
      m_curves(new CurvesChart(m_field))
{
    setObjectName("compare");
    m_setUp->setObjectName("setUpRace");
    m_setUp->setCheckable(true);
    m_setUp->setToolTip(tr("Show or hide the algorithms, the objective and the docks"));
    m_pages->addWidget(m_invitation);
    m_pages->addWidget(makeResults());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_form);
    row->addWidget(m_pages, 1);
    window.addWorkspace(this, "compare", tr("Compare"), 40);

    connect(m_setUp, &QAction::triggered, this, &ComparePage::showSetUp);
    connect(&m_field, &RunField::replaced, this, &ComparePage::showField);
    connect(&m_field, &RunField::progressed, this, &ComparePage::showFigures);
    connect(&m_field, &RunField::failed, this,
            [this](const QString& message) { showError(this, tr("Race"), message); });
    showField();
}

QWidget* ComparePage::makeResults()
{
    auto* stack = new GanttStack(m_field);
    auto* verdict = new VerdictPanel(m_field);
    connect(m_table, &QTableWidget::currentCellChanged, verdict,
            [verdict](int, int column) { verdict->setRival(column - 1); });
    auto* hosts = new HostStack(m_field);
    auto* charts = new QStackedWidget;
    for (QWidget* each : QList<QWidget*>{stack, hosts}) {
        charts->addWidget(scrollingColumn(each));
        setRole(each, "surface");
        each->setAttribute(Qt::WA_StyledBackground);
    }
    const auto showKind = [this, charts] { charts->setCurrentIndex(m_field.ofServices() ? 1 : 0); };
    connect(&m_field, &RunField::replaced, charts, showKind);
    showKind();
    QSplitter* figures = split("compareTables", Qt::Horizontal, m_table, m_curves, {6200, 3800});
    auto* part = new QWidget;
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar(stack, hosts));
    column->addWidget(verdict);
    column->addWidget(split("compareCharts", Qt::Vertical, charts, figures, {7500, 2500}), 1);
    return part;
}

QWidget* ComparePage::makeBar(GanttStack* stack, HostStack* hosts)
{
    auto* highlight = new QComboBox;
    highlight->setObjectName("highlight");
    highlight->setAccessibleName(tr("Highlight"));
    highlight->setToolTip(tr("Against the first run"));
    highlight->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    highlight->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 8);
    highlight->addItems(
        {tr("Show all tasks alike"), tr("Highlight tasks on another VM"), tr("Highlight tasks with another start")});
    connect(highlight, &QComboBox::activated, stack, [stack](int index) {
        stack->setHighlight(index == 0 ? std::nullopt : std::optional(static_cast<Move>(index - 1)));
    });
    auto* fit = new QAction(icon("fit"), tr("Fit all (0)"), this);
    connect(fit, &QAction::triggered, stack, &GanttStack::fit);
    connect(fit, &QAction::triggered, hosts, &HostStack::fit);
    auto* save = new QAction(icon("figure"), tr("Export the table…"), this);
    save->setObjectName("exportComparison");
    connect(save, &QAction::triggered, this, [this] { askToSaveTable(this, [this] { return table(); }); });
    auto* copy = new QAction(tr("&Copy the table"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this,
            [this] { QApplication::clipboard()->setText(qs(csvText(table(), '\t'))); });
    m_table->addActions({copy, save});
    m_title->setObjectName("raceTitle");
    m_raceAgain = toolButton(m_form->raceAction(), Qt::ToolButtonTextBesideIcon);
    m_history = toolButton(m_window.findChild<QDockWidget*>("historyDock")->toggleViewAction(), Qt::ToolButtonTextOnly);
    m_history->setObjectName("showHistory");

    auto* bar = new QFrame;
    bar->setObjectName("compareBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 2, 6, 2);
    row->setSpacing(4);
    row->addWidget(toolButton(m_setUp, Qt::ToolButtonTextBesideIcon));
    row->addWidget(m_raceAgain);
    row->addSpacing(8);
    row->addWidget(m_title, 1);
    for (QWidget* part :
         QList<QWidget*>{highlight, toolButton(save, Qt::ToolButtonTextBesideIcon), toolButton(fit), m_history})
        row->addWidget(part);
    const auto showKind = [this, highlight] { highlight->setVisible(!m_field.ofServices()); };
    connect(&m_field, &RunField::replaced, highlight, showKind);
    showKind();
    return bar;
}

void ComparePage::showSetUp(bool shown)
{
    // The focus must not be left on what is hidden.
    if (!shown && isVisible())
        m_table->setFocus();
    m_setUp->setChecked(shown);
    m_form->setVisible(shown);
    m_raceAgain->setVisible(!shown && m_field.isRace());
    m_history->setVisible(!shown);
    m_window.putAside(this,
                      shown ? QStringList() : QStringList{"runBar", "algorithmDock", "historyDock", "lessonDock"});
}

void ComparePage::showField()
{
    QString invitation = tr("Tick some algorithms and press Race, to see them side by side on the open scenario.\n"
                            "Or select stored runs in the History, and compare those.");
    if (const auto& name = m_field.interrupted()) {
        invitation.prepend(
            tr("The race on %1 was stopped when another scenario was opened. Its runs are in the History.")
                .arg(name->empty() ? tr("Untitled") : qs(excerpt(*name))) +
            "\n\n");
    }
    m_invitation->setText(invitation);
    m_pages->setCurrentIndex(m_field.size() > 0 ? 1 : 0);
    m_table->setCurrentCell(-1, -1);
    showSetUp(m_field.size() == 0);
    showFigures();
}

ReportTable ComparePage::table() const
{
    const RunList runs = m_field.results();
    const Names titles = m_field.titlesAsText();
    if (m_field.running()) {
        ReportTable soFar = comparisonTable(m_field.standings(), runs, titles);
        soFar.note = Text::tr("The race has not ended, so these figures may change.");
        return soFar;
    }
    ReportTable table = comparisonTable(m_field.standings(), runs, titles);
    // The runs' own notes cannot be put into another language.
    if (const Names notes = otherNotesOf(runs, titles); !notes.empty() && &spokenLanguage() == &windowLanguage())
        table.note += ' ' + join(notes, " ");
    return table;
}

void ComparePage::showFigures()
{
    const RunList runs = m_field.results();
    std::vector<bool> missed;
    missed.reserve(runs.size());
    for (int run = 0; run < std::ssize(runs); ++run)
        missed.push_back(runs[run]->answer() && !m_field.standings().keepsLimits(run));
    const ReportTable figures = comparisonTable(m_field.standings(), runs, m_field.titlesAsText());
    m_title->setText(qs(figures.caption));
    m_table->setTable(figures, missed);
    m_curves->plot();
    m_curves->setVisible(!m_curves->showsPlaceholder());
}

} // namespace cloudloom
