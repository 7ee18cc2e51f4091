#pragma once

#include "model/problem/platform.h"

namespace cloudloom {

/// A task's numbers for some of the VMs, by VmInfo::column. A key that names a group stays one range, so size follows
/// the file's.
class VmTable {
public:
    VmTable() = default;
    /// Passes over unknown keys. A member's own key wins over its group's.
    VmTable(const PerVm& values, const Platform& platform);

    const double* find(int column) const
    {
        if (m_complete)
            return &m_cells[column].value;
        const auto cell = std::ranges::upper_bound(m_cells, column, {}, [](const Cell& c) { return c.columns.last; });
        return cell != m_cells.end() && cell->columns.first <= column ? &cell->value : nullptr;
    }

    bool empty() const { return m_cells.empty(); }
    int columnsCovered() const;

private:
    struct Cell {
        IndexRange columns;
        double value;
    };

    std::vector<Cell> m_cells;
    /// One cell for every column.
    bool m_complete = false;
};

} // namespace cloudloom
