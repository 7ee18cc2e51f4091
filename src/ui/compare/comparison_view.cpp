#include "ui/compare/comparison_view.h"

#include "ui/common/folded_label.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>

namespace cloudloom {

namespace {

/// With more digits only where another run's figure would look the same, and is not.
QString distinctText(double number, const std::vector<ReportCell>& row)
{
    int digits = kShownDigits;
    for (const ReportCell& other : row)
        digits = std::max(digits, digitsToTellApart(number, other.number.value_or(number)));
    return numberText(number, digits);
}

} // namespace

ComparisonView::ComparisonView(QWidget* parent) : QTableWidget(parent)
{
    styleTable(this, 1, 3);
    setObjectName("comparison");
    setAccessibleName(tr("Metrics, side by side"));
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(&Theme::instance(), &Theme::changed, this, &ComparisonView::fill);
}

void ComparisonView::setTable(const ReportTable& table, const std::vector<bool>& missed)
{
    m_table = table;
    m_missed = missed;
    fill();
}

void ComparisonView::fill()
{
    setColumnCount(static_cast<int>(m_table.header.size()));
    setRowCount(static_cast<int>(m_table.rows.size()));
    for (int column = 0; column < columnCount(); ++column) {
        const Qt::Alignment side = (column == 0 ? Qt::AlignLeading : Qt::AlignTrailing) | Qt::AlignVCenter;
        const bool missed = column > 0 && m_missed[column - 1];
        setHorizontalHeaderItem(column, new QTableWidgetItem);
        horizontalHeaderItem(column)->setTextAlignment(side);
        horizontalHeaderItem(column)->setToolTip(plainTip(qs(m_table.header[column])));
        for (int row = 0; row < rowCount(); ++row) {
            const ReportCell& cell = m_table.rows[row][column];
            auto* item = new QTableWidgetItem(cell.number ? numberText(*cell.number, 4) : qs(cell.text));
            QFont weight = font();
            weight.setBold(cell.bold);
            item->setFont(weight);
            item->setForeground(!cell.mark.empty() ? colours().error : (missed ? colours().muted : colours().text));
            item->setToolTip(plainTip(cell.number ? distinctText(*cell.number, m_table.rows[row]) : qs(cell.text)));
            item->setTextAlignment(side);
            setItem(row, column, item);
        }
    }
    fitColumns();
}

/// Every run stays in sight for as long as its numbers fit, and its name wraps.
void ComparisonView::fitColumns()
{
    if (columnCount() < 2)
        return;
    const int digit = fontMetrics().horizontalAdvance('0');
    const int runs = columnCount() - 1;
    const int first = std::clamp(viewport()->width() - 10 * digit * runs, 16 * digit,
                                 std::max(16 * digit, std::min(sizeHintForColumn(0) + digit, 34 * digit)));
    const int share = std::min((viewport()->width() - first) / runs, 40 * digit);
    for (int column = 0; column <= runs; ++column) {
        const int width = column == 0 ? first : std::max({share, sizeHintForColumn(column), 7 * digit});
        horizontalHeaderItem(column)->setText(
            wrappedLines(qs(m_table.header[column]), font(), width - 2 * digit, 2).join('\n'));
        setColumnWidth(column, width);
    }
}

void ComparisonView::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    fitColumns();
}

} // namespace cloudloom
