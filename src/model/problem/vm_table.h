#pragma once

#include "model/problem/platform.h"

namespace cloudloom {

/// A task's numbers for some of the VMs. A key that names a group stays one range, so size follows the file's.
class VmTable {
public:
    VmTable() = default;
    /// Passes over unknown keys. A member's own key wins over its group's.
    VmTable(const PerVm& values, const Platform& platform);

    const double* find(int vm) const
    {
        if (m_complete)
            return &m_cells[vm].value;
        const auto cell = std::ranges::upper_bound(m_cells, vm, {}, [](const Cell& c) { return c.vms.last; });
        return cell != m_cells.end() && cell->vms.first <= vm ? &cell->value : nullptr;
    }

    bool empty() const { return m_cells.empty(); }
    int vmsCovered() const;

private:
    struct Cell {
        IndexRange vms;
        double value;
    };

    std::vector<Cell> m_cells;
    /// One cell for every VM.
    bool m_complete = false;
};

} // namespace cloudloom
