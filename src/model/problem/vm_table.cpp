#include "model/problem/vm_table.h"

namespace cloudloom {

VmTable::VmTable(const PerVm& values, const Platform& platform)
{
    std::vector<Cell> named;
    for (const auto& [id, value] : values) {
        if (const auto vms = platform.findVms(id))
            named.push_back({{vms->first, vms->first + vms->size}, value});
    }
    // A group comes before its members, each of which then cuts it in two.
    std::ranges::stable_sort(named, {}, [](const Cell& cell) { return std::pair(cell.vms.first, -cell.vms.last); });
    const auto keep = [this](const Cell& cell) {
        if (cell.vms.first < cell.vms.last)
            m_cells.push_back(cell);
    };
    for (const Cell& cell : named) {
        if (m_cells.empty() || m_cells.back().vms.last <= cell.vms.first) {
            keep(cell);
            continue;
        }
        const Cell group = m_cells.back();
        m_cells.pop_back();
        keep({{group.vms.first, cell.vms.first}, group.value});
        keep(cell);
        keep({{cell.vms.last, group.vms.last}, group.value});
    }
    m_complete = m_cells.size() == platform.vms().size();
}

int VmTable::vmsCovered() const
{
    int covered = 0;
    for (const Cell& cell : m_cells)
        covered += cell.vms.last - cell.vms.first;
    return covered;
}

} // namespace cloudloom
