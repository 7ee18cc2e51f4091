#pragma once

#include "ui/hosts/host_timeline.h"

#include <QLineF>
#include <QRectF>

namespace cloudloom {

/// The hosts at one time, as racks in a rectangle. A rack's whole height is its host's capacity.
class RackLayout {
public:
    struct Block {
        int vm;
        /// In MIPS.
        double demand;
        QRectF rect;
    };
    struct Rack {
        int host;
        LoadSpan state;
        QRectF box;
        /// From the bottom up. If the host is overloaded they shrink to fit.
        std::span<const Block> blocks;
    };
    /// A migration that is under way, or has ended within this step.
    struct Arrow {
        const Migration* migration;
        QLineF line;
        /// The share of its time that has passed. 1 once it has ended.
        double progress;
    };

    /// Names take `nameHeight` below each rack, if there is room.
    RackLayout(const HostTimeline& timeline, double time, const QRectF& room, double nameHeight);
    RackLayout(const RackLayout&) = delete;
    RackLayout& operator=(const RackLayout&) = delete;

    const std::vector<Rack>& racks() const { return m_racks; }
    const std::vector<Arrow>& arrows() const { return m_arrows; }
    /// 0 if there is no room for names.
    double nameHeight() const { return m_nameHeight; }
    double pitch() const { return m_pitch; }

    /// Null if there is none.
    const Rack* rackOf(int host) const;
    const Rack* rackAt(const QPointF& point) const;
    const Block* blockOf(int vm) const;
    /// The one that is nearest to a height.
    static const Block* blockAt(const Rack& rack, double y);

private:
    void placeRacks(std::span<const int> hosts, const QRectF& room);
    void stackVms();
    void findArrows();

    const HostTimeline& m_timeline;
    double m_time;
    double m_nameHeight;
    double m_pitch = 0;
    std::vector<Rack> m_racks;
    std::vector<Block> m_blocks;
    std::vector<Arrow> m_arrows;
    /// Indexes, by host and by VM.
    std::vector<int> m_rackOf;
    std::vector<int> m_blockOf;
};

} // namespace cloudloom
