#include "ui/compare/compare_page.h"

#include "ui/common/folded_label.h"
#include "ui/common/icons.h"
#include "ui/common/notice.h"
#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/compare/curves_chart.h"
#include "ui/compare/gantt_stack.h"
#include "ui/export/export_prompts.h"

namespace cloudloom {

ComparePage::ComparePage(Document& document, RunSetup& setup, const RunController& pacer)
    : m_field(document),
      m_pages(new QStackedWidget),
      m_notes(new FoldedLabel("warning")),
      m_table(new QTableWidget),
      m_curves(new CurvesChart(m_field))
{
    setObjectName("compare");
    auto* invitation = new Notice("compareNotice");
    invitation->setText(tr("Tick some algorithms and press Race, to see them side by side on the open scenario.\n"
                           "Or select stored runs in the History, and compare those."));
    m_pages->addWidget(invitation);
    m_pages->addWidget(split("compare", Qt::Vertical, makeGantts(), makeFigures(), {6600, 3400}));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(new RaceForm(document, setup, pacer, m_field));
    row->addWidget(m_pages, 1);

    connect(&m_field, &RunField::replaced, this, &ComparePage::showFigures);
    connect(&m_field, &RunField::progressed, this, &ComparePage::showFigures);
    connect(&m_field, &RunField::failed, this,
            [this](const QString& message) { showError(this, tr("Race"), message); });
}

ComparePage::~ComparePage()
{
    // The parts refer to the field, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* ComparePage::makeGantts()
{
    auto* stack = new GanttStack(m_field);
    auto* highlight = new QComboBox;
    highlight->setObjectName("highlight");
    highlight->setAccessibleName(tr("Highlight"));
    highlight->setToolTip(tr("Against the first run"));
    highlight->addItems(
        {tr("Show all tasks alike"), tr("Highlight tasks on another VM"), tr("Highlight tasks with another start")});
    connect(highlight, &QComboBox::activated, stack, [stack](int index) {
        stack->setHighlight(index == 0 ? std::nullopt : std::optional(static_cast<Move>(index - 1)));
    });
    auto* fit = new QAction(icon("fit"), tr("Fit all (0)"), this);
    connect(fit, &QAction::triggered, stack, &GanttStack::fit);
    auto* save = new QAction(icon("figure"), tr("Export the table…"), this);
    save->setObjectName("exportComparison");
    connect(save, &QAction::triggered, this, [this] { askToSaveTable(this, [this] { return table(); }); });
    auto* copy = new QAction(tr("&Copy the table"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this,
            [this] { QApplication::clipboard()->setText(qs(csvText(table(), '\t'))); });
    m_table->addActions({copy, save});

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->addWidget(highlight);
    bar->addStretch();
    bar->addWidget(toolButton(save, Qt::ToolButtonTextBesideIcon));
    bar->addWidget(toolButton(fit));
    auto* part = new QWidget;
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_notes);
    column->addWidget(scrollingColumn(stack), 1);
    return part;
}

QWidget* ComparePage::makeFigures()
{
    styleTable(m_table, 1, 4);
    m_table->setObjectName("comparison");
    m_table->setAccessibleName(tr("Metrics, side by side"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    // The numbers come before the whole of a long name.
    followType(m_table, [this] {
        m_table->horizontalHeader()->setMaximumSectionSize(fontMetrics().horizontalAdvance('0') * 23);
    });
    return split("compareFigures", Qt::Horizontal, m_table, m_curves, {5500, 4500});
}

ReportTable ComparePage::table() const
{
    Names titles;
    for (const QString& title : m_field.titles())
        titles.push_back(title.toStdString());
    return comparisonTable(m_field.results(), titles);
}

void ComparePage::showFigures()
{
    m_pages->setCurrentIndex(m_field.size() > 0 ? 1 : 0);
    m_curves->plot();
    QStringList notes;
    for (const Result* result : m_field.results()) {
        for (const std::string& note : result->notes)
            notes << qs(note);
        notes << qs(result->error);
    }
    notes.removeDuplicates();
    m_notes->setText(notes.join(' ').trimmed());
    m_notes->setVisible(!m_notes->text().isEmpty());

    const ReportTable figures = table();
    m_table->setColumnCount(m_field.size() + 1);
    m_table->setRowCount(static_cast<int>(figures.rows.size()));
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const Qt::Alignment side = (column == 0 ? Qt::AlignLeading : Qt::AlignTrailing) | Qt::AlignVCenter;
        m_table->setHorizontalHeaderItem(column,
                                         new QTableWidgetItem(wrappedLines(qs(figures.header[column]), font(),
                                                                           fontMetrics().horizontalAdvance('0') * 11, 2)
                                                                  .join('\n')));
        m_table->horizontalHeaderItem(column)->setTextAlignment(side);
        m_table->horizontalHeaderItem(column)->setToolTip(plainTip(qs(figures.header[column])));
        for (int row = 0; row < m_table->rowCount(); ++row) {
            const ReportCell& cell = figures.rows[row][column];
            auto* item = new QTableWidgetItem(cell.number ? numberText(*cell.number, 5) : qs(cell.text));
            QFont weight = font();
            weight.setBold(cell.bold);
            item->setFont(weight);
            item->setToolTip(plainTip(qs(cell.text)));
            item->setTextAlignment(side);
            m_table->setItem(row, column, item);
        }
    }
}

} // namespace cloudloom
