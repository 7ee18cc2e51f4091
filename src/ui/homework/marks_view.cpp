#include "ui/homework/marks_view.h"

#include "engine/homework/mark_sheet.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {

MarksView::MarksView() : m_table(new QTableWidget(0, 5)), m_details(new QPlainTextEdit)
{
    m_table->setObjectName("marks");
    m_table->setAccessibleName(tr("Marks"));
    styleTable(m_table);
    m_table->setHorizontalHeaderLabels(
        {tr("Id"), tr("Name"), tr("Points", "marks for homework"), tr("Status"), tr("Notes")});
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setWordWrap(false);
    m_details->setObjectName("feedback");
    m_details->setAccessibleName(tr("Feedback"));
    m_details->setPlaceholderText(tr("The feedback for the selected student appears here."));
    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);
    addWidget(m_table);
    addWidget(m_details);
    setChildrenCollapsible(false);
    setSizes({6000, 4000});
    connect(m_table, &QTableWidget::currentCellChanged, this,
            [this](int row) { m_details->setPlainText(m_texts.value(row)); });
}

void MarksView::setMarks(const Marks& marks, const Names& warnings)
{
    m_table->setRowCount(0);
    m_texts.clear();
    const auto addRow = [this](const Names& cells, const std::string& details) {
        const int row = m_table->rowCount();
        m_texts << qs(details);
        m_table->insertRow(row);
        for (int column = 0; column < std::ssize(cells); ++column)
            m_table->setItem(row, column, new QTableWidgetItem(qs(cells[column])));
    };
    for (const StudentMark& mark : marks.students) {
        const std::string notes =
            mark.notes.empty() ? "" : Text::tr("Notes for you only:\n%1").arg(join(mark.notes, "\n")) + "\n\n";
        addRow({mark.student.id, mark.student.name, Text::tr("%1 of %2").arg(mark.points, marks.of),
                statusLabel(mark.status), join(mark.notes, " ")},
               notes + feedbackText(marks, mark));
    }
    for (const std::string& warning : warnings)
        addRow({"", "", "", Text::tr("Warning"), warning}, warning);
    for (int column = 0; column + 1 < m_table->columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), m_table->width() / 4));
    }
    m_table->setCurrentCell(0, 0);
}

} // namespace cloudloom
