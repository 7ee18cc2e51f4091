#include "ui/common/report_view.h"

#include "ui/common/elided_label.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QVBoxLayout>

namespace cloudloom {

ReportView::ReportView(const QString& name, QWidget* parent)
    : QWidget(parent), m_caption(new ElidedLabel("heading")), m_cells(new QTableWidget)
{
    m_caption->setContentsMargins(8, 5, 8, 5);
    m_cells->setObjectName(name);
    styleTable(m_cells);
    m_cells->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance('0') * 9);
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caption);
    column->addWidget(m_cells, 1);
    connect(&Theme::instance(), &Theme::changed, this, &ReportView::fill);
}

void ReportView::setTable(const ReportTable& table)
{
    m_table = table;
    fill();
}

void ReportView::fill()
{
    m_caption->setText(m_table.note.empty() ? qs(m_table.caption)
                                            : tr("%1 · %2").arg(qs(m_table.caption), qs(m_table.note)));
    m_cells->setAccessibleName(qs(m_table.caption));
    m_cells->clear();
    m_cells->setColumnCount(static_cast<int>(m_table.header.size()));
    m_cells->setRowCount(static_cast<int>(m_table.rows.size()));
    QFont bold = font();
    bold.setBold(true);
    QTableWidgetItem* chosen = nullptr;
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        const Qt::Alignment side = (column == 0 ? Qt::AlignLeading : Qt::AlignTrailing) | Qt::AlignVCenter;
        m_cells->setHorizontalHeaderItem(column, new QTableWidgetItem(qs(m_table.header[column])));
        m_cells->horizontalHeaderItem(column)->setTextAlignment(side);
        for (int row = 0; row < m_cells->rowCount(); ++row) {
            const ReportCell& cell = m_table.rows[row][column];
            auto* item =
                new QTableWidgetItem(cell.number && cell.text.empty() ? numberText(*cell.number) : qs(cell.text));
            item->setTextAlignment(side);
            if (cell.bold) {
                item->setFont(bold);
                item->setBackground(colours().accentWash);
                chosen = chosen ? chosen : item;
            }
            m_cells->setItem(row, column, item);
        }
    }
    fitColumns();
    if (chosen)
        m_cells->scrollToItem(chosen);
}

void ReportView::fitColumns()
{
    m_cells->resizeColumnsToContents();
    // Shortened names are better than names that are scrolled away.
    const int excess =
        m_cells->horizontalHeader()->length() + m_cells->verticalScrollBar()->sizeHint().width() - width();
    if (const int left = m_cells->columnWidth(0) - excess;
        excess > 0 && left >= fontMetrics().horizontalAdvance('0') * 10)
        m_cells->setColumnWidth(0, left);
}

void ReportView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitColumns();
}

} // namespace cloudloom
