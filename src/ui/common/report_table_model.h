#pragma once

#include "model/formats/report_table.h"
#include "ui/common/strings.h"

#include <QFont>
#include <QModelIndex>

namespace cloudloom {

/// Shows a table of any length as it would be printed.
class ReportTableModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const ReportTable& table() const { return m_table; }

    void setTable(ReportTable table)
    {
        beginResetModel();
        m_table = std::move(table);
        m_decimals = columnDecimals(m_table);
        m_numeric.clear();
        for (std::size_t column = 0; column < m_table.header.size(); ++column)
            m_numeric.push_back(holdsNumbers(m_table, column));
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.header.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section < 0 || section >= std::ssize(m_table.header))
            return {};
        if (role == Qt::DisplayRole)
            return qs(m_table.header[section]);
        return role == Qt::TextAlignmentRole ? alignment(m_numeric[section]) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const ReportCell& cell = m_table.rows[index.row()][index.column()];
        if (role == Qt::DisplayRole)
            return qs(shownText(cell, m_decimals[index.column()]) + cell.mark);
        if (role == Qt::FontRole && cell.bold) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        return role == Qt::TextAlignmentRole ? alignment(m_numeric[index.column()]) : QVariant();
    }

private:
    static QVariant alignment(bool number)
    {
        return static_cast<int>((number ? Qt::AlignTrailing : Qt::AlignLeading) | Qt::AlignVCenter);
    }

    ReportTable m_table;
    std::vector<std::optional<int>> m_decimals;
    std::vector<bool> m_numeric;
};

} // namespace cloudloom
