#include "model/problem/vm_table.h"

namespace cloudloom {

VmTable::VmTable(const PerVm& values, const Platform& platform)
{
    std::vector<Cell> named;
    for (const auto& [id, value] : values) {
        if (const auto columns = platform.findColumns(id))
            named.push_back({*columns, value});
    }
    // A group comes before its members, each of which then cuts it in two.
    std::ranges::stable_sort(named, {},
                             [](const Cell& cell) { return std::pair(cell.columns.first, -cell.columns.last); });
    const auto keep = [this](const Cell& cell) {
        if (cell.columns.first < cell.columns.last)
            m_cells.push_back(cell);
    };
    for (const Cell& cell : named) {
        if (m_cells.empty() || m_cells.back().columns.last <= cell.columns.first) {
            keep(cell);
            continue;
        }
        const Cell group = m_cells.back();
        m_cells.pop_back();
        keep({{group.columns.first, cell.columns.first}, group.value});
        keep(cell);
        keep({{cell.columns.last, group.columns.last}, group.value});
    }
    m_complete = std::ssize(m_cells) == platform.columnCount();
}

int VmTable::columnsCovered() const
{
    int covered = 0;
    for (const Cell& cell : m_cells)
        covered += cell.columns.last - cell.columns.first;
    return covered;
}

} // namespace cloudloom
