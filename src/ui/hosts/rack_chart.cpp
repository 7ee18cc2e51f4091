#include "ui/hosts/rack_chart.h"

#include "ui/charts/painting.h"
#include "ui/common/strings.h"
#include "ui/gantt/gantt_legend.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/label_font.h"
#include "ui/gantt/lane_painter.h"
#include "ui/hosts/host_style.h"
#include "ui/runs/playback_bar.h"

#include <QToolTip>

namespace cloudloom {
namespace {

/// One that has ended is thinner, and has no dot.
void paintRackArrow(QPainter& painter, const QLineF& line, double progress, bool crowded = false)
{
    QColor ink = migrationColour();
    ink.setAlphaF(crowded && progress >= 1 ? 0.45F : 1);
    painter.setRenderHint(QPainter::Antialiasing, !crowded);
    paintArrow(painter, line, QPen(ink, progress < 1 && !crowded ? 2.2 : 1));
    if (progress < 1) {
        painter.setPen(QPen(colours().surface, 1));
        painter.setBrush(ink);
        painter.drawEllipse(line.pointAt(progress), crowded ? 2.5 : 4, crowded ? 2.5 : 4);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintRackArrows(QPainter& painter, const RackLayout& racks)
{
    // More would hide the racks. The heading counts all that are under way.
    constexpr std::size_t most = 80;
    for (const bool ended : {true, false}) {
        std::vector<RackLayout::Arrow> arrows = racks.arrows();
        std::erase_if(arrows, [=](const RackLayout::Arrow& arrow) { return (arrow.progress >= 1) != ended; });
        const bool crowded = (ended ? racks.arrows().size() : arrows.size()) > most / 2;
        for (std::size_t at = 0; at < arrows.size(); at += (arrows.size() + most - 1) / most)
            paintRackArrow(painter, arrows[at].line, arrows[at].progress, crowded);
    }
}

/// Whole pixels on the screen, so that all racks have the same sharp edges.
QRectF snapped(const QRectF& rect)
{
    return Theme::instance().onPaper() ? rect : QRectF(rect.topLeft().toPoint(), rect.bottomRight().toPoint());
}

void paintName(QPainter& painter, const QRectF& room, const std::string& name, const QColor& ink)
{
    const QString text =
        painter.fontMetrics().elidedText(qs(name).simplified(), Qt::ElideMiddle, static_cast<int>(room.width()));
    painter.setPen(ink);
    // A few letters of a long name tell nothing.
    if (text.size() > 8 || text.size() == qs(name).size())
        painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

RackChart::RackChart(QWidget* parent) : Chart(parent), m_legend(new GanttLegend(this))
{
    setObjectName("racks");
    setAccessibleName(tr("Racks at the time cursor"));
    setFocusPolicy(Qt::StrongFocus);
    plotLayout()->addElement(1, 0, m_legend);
    plotLayout()->setRowSpacing(0);
    new Painting(this, "main", false, [this](QPainter& painter) {
        if (m_timeline)
            paintAll(painter);
    });
    setTimeline(nullptr);
}

void RackChart::setTimeline(std::shared_ptr<const HostTimeline> timeline)
{
    m_timeline = std::move(timeline);
    m_followedVm = m_selectedHost = kNone;
    setPlaceholder(m_timeline ? QString() : tr("After a run, the hosts\nare shown here as racks."));
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    explain();
}

void RackChart::setTime(std::optional<double> time)
{
    m_time = time;
    refresh();
}

void RackChart::setFollowedVm(int vm)
{
    m_followedVm = vm;
    refresh();
}

void RackChart::setSelectedHost(int host)
{
    m_selectedHost = host;
    refresh();
}

void RackChart::restyle()
{
    Chart::restyle();
    explain();
}

void RackChart::explain()
{
    axisRect()->setMinimumMargins({6, fontMetrics().height() + 6, 6, 2});
    m_legend->explain(nullptr, {});
    if (m_timeline && (!printing() || printing()->legend)) {
        // On the screen, the chart beside this one has the scale.
        if (printing())
            explainLoad(*m_legend, tr("Overloaded"));
        for (const auto& [label, share] : {std::pair(tr("Migrating"), 0.3), {tr("Migrated in this step"), 1.0}}) {
            m_legend->add(
                label,
                [progress = share](QPainter& painter, const QRectF& rect) {
                    paintRackArrow(painter, {rect.left(), rect.center().y(), rect.right(), rect.center().y()},
                                   progress);
                },
                26);
        }
    }
    if (printing())
        m_legend->rename(printing()->names);
    refresh();
}

QStringList RackChart::legendNames() const
{
    return m_legend->labels();
}

RackLayout RackChart::racks() const
{
    return {*m_timeline, time(), QRect(axisRect()->topLeft(), axisRect()->size().expandedTo({1, 1})),
            0.7 * fontMetrics().height()};
}

QStringList RackChart::summaryOf(const RackLayout& racks)
{
    const auto count = [&](bool LoadSpan::* flag) {
        return countText(std::ranges::count_if(racks.racks(), [&](const auto& rack) { return rack.state.*flag; }));
    };
    const auto moving = std::ranges::count_if(racks.arrows(), [](const auto& arrow) { return arrow.progress < 1; });
    return {tr("Hosts on: %1").arg(count(&LoadSpan::on)), tr("Overloaded: %1").arg(count(&LoadSpan::overloaded)),
            tr("Migrating: %1").arg(countText(moving))};
}

void RackChart::paintAll(QPainter& painter) const
{
    const RackLayout shown = racks();
    painter.setFont(font());
    const QString clock = clockText(m_time ? time() : m_timeline->duration());
    QStringList summary = summaryOf(shown);
    while (summary.size() > 1 &&
           fontMetrics().horizontalAdvance(clock + "000" + summary.join(partSeparator())) > axisRect()->width())
        summary.removeLast();
    paintHeading(painter, QRectF(axisRect()->rect()).adjusted(0, -2, 0, 0), {clock, summary.join(partSeparator())}, 6);
    painter.setFont(fontForHeight(font(), std::min(0.26 * shown.pitch(), shown.nameHeight())));
    for (const RackLayout::Rack& rack : shown.racks())
        paintRack(painter, shown, rack);
    paintRackArrows(painter, shown);
    paintChoice(painter, shown);
}

void RackChart::paintRack(QPainter& painter, const RackLayout& racks, const RackLayout::Rack& rack) const
{
    const QRectF box = snapped(rack.box);
    if (racks.nameHeight() > 0)
        paintName(painter, {box.center().x() - racks.pitch() / 2, box.bottom(), racks.pitch(), racks.nameHeight()},
                  m_timeline->host(rack.host).id(), colours().muted);
    if (!rack.state.on) {
        painter.setPen(QPen(colours().border, 1, box.width() > 12 ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
        return;
    }
    painter.fillRect(box, colours().grid);
    if (rack.blocks.empty())
        return;
    const QColor fill = rack.state.overloaded ? overloadColour() : loadColour(loadBand(rack.state.utilisation));
    painter.fillRect(snapped({rack.blocks.back().rect.topLeft(), rack.box.bottomRight()}), fill);
    // Neighbours differ in shade, since most are too low for a line between them.
    const QColor other = mixed(fill, rack.state.overloaded ? colours().surface : colours().text, 0.22);
    bool odd = false;
    for (const RackLayout::Block& block : rack.blocks) {
        const QRectF rect = snapped(block.rect);
        if (rect.height() < 0.2 || box.height() < 8)
            continue;
        if (odd)
            painter.fillRect(rect, other);
        if (rect.height() >= painter.fontMetrics().ascent() && rect.width() >= 30)
            paintName(painter, rect.adjusted(1, 0, -1, 0), m_timeline->problem().vm(block.vm).id(),
                      inkOn(odd ? other : fill));
        odd = !odd;
    }
}

void RackChart::paintChoice(QPainter& painter, const RackLayout& racks) const
{
    painter.setBrush(Qt::NoBrush);
    if (const RackLayout::Rack* rack = racks.rackOf(m_selectedHost); rack && !printing()) {
        painter.setPen(QPen(colours().text, 1));
        painter.drawRect(snapped(rack->box).adjusted(-2, -2, 1, 1));
    }
    const RackLayout::Block* block = racks.blockOf(m_followedVm);
    if (!block)
        return;
    QRectF mark({}, QSizeF(block->rect.width() + 2, std::max(block->rect.height(), 4.0)));
    mark.moveCenter(block->rect.center());
    for (const auto& [ink, width] : {std::pair(colours().surface, 4), std::pair(colours().text, 2)}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(snapped(mark));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const RackLayout::Arrow& arrow : racks.arrows()) {
        if (arrow.migration->vm == m_followedVm)
            paintArrow(painter, arrow.line, QPen(colours().text, 2));
    }
}

ReportTable RackChart::table() const
{
    ReportTable table{.header = {"time", "host", "vm", "demand", "migratingTo"}};
    if (!m_timeline)
        return table;
    const RackLayout shown = racks();
    std::map<int, std::string> targets;
    for (const RackLayout::Arrow& arrow : shown.arrows()) {
        if (arrow.progress < 1)
            targets[arrow.migration->vm] = m_timeline->host(arrow.migration->to).id();
    }
    for (const RackLayout::Rack& rack : shown.racks()) {
        for (const RackLayout::Block& block : rack.blocks)
            table.rows.push_back({m_time ? time() : m_timeline->duration(), m_timeline->host(rack.host).id(),
                                  m_timeline->problem().vm(block.vm).id(), block.demand, targets[block.vm]});
    }
    return table;
}

bool RackChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_timeline)
        return Chart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const RackLayout shown = racks();
    QString tip;
    if (const RackLayout::Rack* rack = shown.rackAt(help->pos())) {
        tip = hostTip(*m_timeline, rack->host, time());
        if (const RackLayout::Block* block = RackLayout::blockAt(*rack, help->pos().y()))
            tip += "<hr>" + serviceText(*m_timeline, block->vm, time()).toHtmlEscaped();
    }
    QToolTip::showText(help->globalPos(), tip, this, QRect(help->pos(), QSize(1, 1)));
    return true;
}

void RackChart::mousePressEvent(QMouseEvent* event)
{
    if (!m_timeline || event->button() != Qt::LeftButton)
        return;
    const RackLayout shown = racks();
    const RackLayout::Rack* rack = shown.rackAt(event->position());
    const RackLayout::Block* block = rack ? RackLayout::blockAt(*rack, event->position().y()) : nullptr;
    emit hostChosen(rack && !block ? rack->host : kNone);
    emit vmChosen(block ? block->vm : kNone);
}

void RackChart::keyPressEvent(QKeyEvent* event)
{
    const int along = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const int up = (event->key() == Qt::Key_Up) - (event->key() == Qt::Key_Down);
    if (m_timeline && (along != 0 || up != 0)) {
        emit vmChosen(neighbour(along, up));
    } else if (event->key() == Qt::Key_Escape) {
        emit hostChosen(kNone);
        emit vmChosen(kNone);
    } else {
        Chart::keyPressEvent(event);
    }
}

/// The next VM in the same rack, or the lowest in the next rack that has one.
int RackChart::neighbour(int along, int up) const
{
    const RackLayout shown = racks();
    const std::vector<RackLayout::Rack>& all = shown.racks();
    const RackLayout::Block* block = shown.blockOf(m_followedVm);
    const RackLayout::Rack* rack = shown.rackOf(block ? m_timeline->hostOf(m_followedVm, time()) : m_selectedHost);
    if (block && up != 0)
        return rack
            ->blocks[std::clamp<std::ptrdiff_t>(block - rack->blocks.data() + up, 0, std::ssize(rack->blocks) - 1)]
            .vm;
    const int stride = block ? along : 1;
    for (auto at = (rack ? rack - all.data() : 0) + (block ? stride : 0); at >= 0 && at < std::ssize(all);
         at += stride) {
        if (!all[at].blocks.empty())
            return all[at].blocks.front().vm;
    }
    return m_followedVm;
}

} // namespace cloudloom
