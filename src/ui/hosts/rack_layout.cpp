#include "ui/hosts/rack_layout.h"

#include <numeric>

namespace cloudloom {
namespace {

/// The number that gives the largest racks, which are somewhat higher than wide.
int columnsFor(int racks, const QSizeF& room)
{
    const auto sizeWith = [&](int columns) {
        const int rows = (racks + columns - 1) / columns;
        return std::min(room.width() / columns / 0.7, room.height() / rows);
    };
    int best = 1;
    for (int columns = 2; columns <= racks; ++columns)
        best = sizeWith(columns) > sizeWith(best) ? columns : best;
    return best;
}

} // namespace

RackLayout::RackLayout(const HostTimeline& timeline, double time, const QRectF& room, double nameHeight)
    : m_timeline(timeline),
      m_time(time),
      m_nameHeight(nameHeight),
      m_rackOf(timeline.hostCount(), kNone),
      m_blockOf(timeline.problem().vmCount(), kNone)
{
    placeRacks(timeline.racksIn(loadStepAt(timeline.problem(), time)), room);
    stackVms();
    findArrows();
}

void RackLayout::placeRacks(std::span<const int> hosts, const QRectF& room)
{
    const int count = static_cast<int>(hosts.size());
    const int columns = columnsFor(count, room.size());
    const int rows = (count + columns - 1) / columns;
    const double height = room.height() / rows;
    m_pitch = std::min(room.width() / columns, 1.3 * height);
    if (height < 3.2 * m_nameHeight || m_pitch < 2.2 * m_nameHeight)
        m_nameHeight = 0;
    const double gap = std::clamp(0.14 * m_pitch, std::min(1.0, m_pitch / 4), 10.0);
    for (int place = 0; place < count; ++place) {
        if (hosts[place] == kNone)
            continue;
        const HostLane& lane = *m_timeline.laneOf(hosts[place]);
        const int row = place / columns;
        const QRectF cell(room.left() + place % columns * m_pitch, room.top() + row * height, m_pitch, height);
        m_rackOf[lane.host] = static_cast<int>(m_racks.size());
        m_racks.push_back({lane.host, lane.spans[lane.spanAt(m_time)],
                           cell.adjusted(gap / 2, gap / 2, -gap / 2, -std::max(gap / 2, m_nameHeight))});
    }
}

void RackLayout::stackVms()
{
    const Problem& problem = m_timeline.problem();
    const int step = loadStepAt(problem, m_time);
    std::vector<int> rackOfVm(problem.vmCount());
    std::vector<int> next(m_racks.size() + 1);
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        const int host = m_timeline.hostOf(vm, m_time);
        rackOfVm[vm] = host == kNone ? kNone : m_rackOf[host];
        if (rackOfVm[vm] != kNone)
            ++next[rackOfVm[vm] + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    m_blocks.resize(next.back());
    for (std::size_t rack = 0; rack < m_racks.size(); ++rack)
        m_racks[rack].blocks = std::span(m_blocks).subspan(next[rack], next[rack + 1] - next[rack]);
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (rackOfVm[vm] == kNone)
            continue;
        const Rack& rack = m_racks[rackOfVm[vm]];
        m_blockOf[vm] = next[rackOfVm[vm]]++;
        Block& block = m_blocks[m_blockOf[vm]];
        const double demand = problem.demandAt(vm, step);
        const double height = rack.box.height() * demand / m_timeline.host(rack.host).totalMips() /
                              std::max<double>(rack.state.utilisation, 1);
        const double bottom = &block == rack.blocks.data() ? rack.box.bottom() : m_blocks[m_blockOf[vm] - 1].rect.top();
        block = {vm, demand, {rack.box.left(), bottom - height, rack.box.width(), height}};
    }
}

void RackLayout::findArrows()
{
    const Problem& problem = m_timeline.problem();
    const double began = problem.timeOfStep(loadStepAt(problem, m_time));
    const auto besideName = [](const Block& block) {
        return block.rect.center() + QPointF(0.35 * block.rect.width(), 0);
    };
    const auto topOf = [](const Rack& rack) {
        return QPointF(rack.box.center().x(),
                       rack.blocks.empty() ? rack.box.center().y() : rack.blocks.back().rect.top());
    };
    for (const Migration* move : m_timeline.migrationsBetween(began, m_time, SIZE_MAX)) {
        const Rack* from = rackOf(move->from);
        const Rack* to = rackOf(move->to);
        if (!to)
            continue;
        // A migration that takes no time may leave a host that was never on in this step.
        const QPointF source = from ? topOf(*from) : to->box.topLeft();
        const Block* block = blockOf(move->vm);
        if (move->end > m_time && block)
            m_arrows.push_back(
                {move, {besideName(*block), topOf(*to)}, (m_time - move->start) / (move->end - move->start)});
        else
            m_arrows.push_back({move, {source, block ? besideName(*block) : topOf(*to)}, 1});
    }
}

const RackLayout::Rack* RackLayout::rackOf(int host) const
{
    return host == kNone || m_rackOf[host] == kNone ? nullptr : &m_racks[m_rackOf[host]];
}

const RackLayout::Rack* RackLayout::rackAt(const QPointF& point) const
{
    const auto found = std::ranges::find_if(
        m_racks, [&](const Rack& rack) { return rack.box.adjusted(0, 0, 0, m_nameHeight).contains(point); });
    return found == m_racks.end() ? nullptr : &*found;
}

const RackLayout::Block* RackLayout::blockOf(int vm) const
{
    return vm == kNone || m_blockOf[vm] == kNone ? nullptr : &m_blocks[m_blockOf[vm]];
}

const RackLayout::Block* RackLayout::blockAt(const Rack& rack, double y)
{
    const auto distance = [y](const Block& block) { return std::max(block.rect.top() - y, y - block.rect.bottom()); };
    const auto nearest = std::ranges::min_element(rack.blocks, {}, distance);
    return nearest == rack.blocks.end() || distance(*nearest) > 2 ? nullptr : &*nearest;
}

} // namespace cloudloom
