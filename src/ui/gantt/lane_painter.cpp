#include "ui/gantt/lane_painter.h"

#include "ui/common/strings.h"
#include "ui/gantt/label_font.h"
#include "ui/gantt/signal_painter.h"

#include <QFontMetrics>
#include <QPainter>

#include <functional>

namespace cloudloom {
namespace {

constexpr int kHeaderPadding = 8;

int groupWidth(const QFontMetrics& metrics)
{
    return metrics.height() + 5;
}

int groupsWidth(const GanttLayout& layout, const QFontMetrics& metrics)
{
    return layout.lanes().back().host == kNone ? 0 : 2 * groupWidth(metrics);
}

QString coresLine(const Vm& vm)
{
    return vm.cores > 1 ? qs(Text::tr("%1 cores")).arg(countText(vm.cores)) : QString();
}

/// One upright strip for each run of lanes that share a datacenter or a host.
void paintGroups(QPainter& painter, const GanttView& view, double left, int Lane::* group,
                 const std::function<std::string(int)>& nameOf)
{
    const std::span<const Lane> lanes = view.lanes();
    for (auto first = lanes.begin(); first != lanes.end();) {
        const int index = (*first).*group;
        const auto end = std::ranges::upper_bound(first, lanes.end(), index, {}, group);
        const double top = std::max(view.laneRect(*first).top(), view.rect.top());
        const double bottom = std::min(view.laneRect(*(end - 1)).bottom(), view.rect.bottom());
        first = end;
        if (index == kNone || bottom - top < view.leastDetail(6))
            continue;
        const QRectF strip(left, top + 1, groupWidth(painter.fontMetrics()) - 2, bottom - top - 2);
        painter.fillRect(strip, group == &Lane::datacenter ? colours().accentWash : colours().grid);
        painter.fillRect(QRectF(view.rect.left(), std::round(bottom) - 1, view.rect.width(), 1), colours().border);
        const QString name = painter.fontMetrics().elidedText(qs(nameOf(index)).simplified(), Qt::ElideMiddle,
                                                              static_cast<int>(strip.height()) - 2);
        painter.save();
        painter.translate(strip.bottomLeft());
        painter.rotate(-90);
        painter.setPen(colours().text);
        painter.drawText(QRectF(0, 0, strip.height(), strip.width()), Qt::AlignCenter,
                         name.size() > 1 || nameOf(index).size() == 1 ? name : QString());
        painter.restore();
    }
}

/// The widest, from a sample that starts at the end, where the numbers of a group's members are longest.
int widestOf(const GanttLayout& layout, const QFontMetrics& metrics, const std::function<QString(const Lane&)>& textOf)
{
    int widest = 0;
    const std::vector<Lane>& lanes = layout.lanes();
    for (auto index = std::ssize(lanes) - 1; index >= 0; index -= std::ssize(lanes) / 200 + 1)
        widest = std::max(widest, metrics.horizontalAdvance(textOf(lanes[index])));
    return widest;
}

bool paysRent(const Lane& lane)
{
    return !lane.bills.empty() && lane.bills.front().cost > 0;
}

QString laneNote(const GanttLayout& layout, const Lane& lane, double time = kInfinity)
{
    return paysRent(lane)
               ? qs(Text::tr("cost %1")).arg(quantityText(layout.spending()->rentUntil(lane.vm, time), Unit::Money, 3))
               : speedText(layout, lane);
}

/// With the space before them. A figure does not spend its width on one speed that all share.
int speedsWidth(const GanttLayout& layout, const QFontMetrics& metrics)
{
    const auto speedOf = [&](const Lane& lane) {
        return std::pair(layout.problem().vm(lane.vm).mips, lane.meanRuntime);
    };
    const auto usual = [&](const Lane& lane) {
        return !paysRent(lane) && speedOf(lane) == speedOf(layout.lanes().front());
    };
    if (Theme::instance().onPaper() && std::ranges::all_of(layout.lanes(), usual))
        return 0;
    return widestOf(layout, metrics, [&](const Lane& lane) { return laneNote(layout, lane); }) +
           (layout.spending() ? 12 : 6);
}

} // namespace

void paintVmNames(QPainter& painter, const GanttView& view, int headerWidth, double time)
{
    const QFont usual = painter.font();
    const double left =
        view.rect.left() - headerWidth + kHeaderPadding / 2.0 + groupsWidth(view.layout, painter.fontMetrics());
    // Smaller type, where that lets every lane be named.
    const double pitch = view.y(view.layout.lowestLane()) - view.y(0);
    const bool tight = pitch >= kLeastLabelSize - 1;
    if (tight)
        painter.setFont(fontForHeight(painter.font(), pitch - 1));
    const QFontMetrics metrics = painter.fontMetrics();
    const double reach = tight ? 0 : metrics.height() / 2.0;
    const double speeds = speedsWidth(view.layout, metrics);
    const double width = view.rect.left() - kHeaderPadding - left - speeds;
    double free = view.rect.top() - metrics.height() / 2.0;
    for (const Lane& lane : view.lanes()) {
        const QRectF seen = view.laneRect(lane).intersected(view.rect);
        if (seen.isEmpty() || seen.center().y() - reach < free || (tight && seen.height() < kLeastLabelSize - 2))
            continue;
        if (lane.appears() > time)
            continue;
        const VmInfo& vm = view.layout.problem().vm(lane.vm);
        const QString cores = seen.height() >= 2 * metrics.height() ? coresLine(*vm.spec) : QString();
        const QRectF line(left, seen.center().y() - metrics.height() * (cores.isEmpty() ? 0.5 : 1), width,
                          metrics.height());
        constexpr int side = Qt::AlignRight | Qt::AlignVCenter;
        painter.setPen(lane.tasks.bars().empty() ? mixed(colours().muted, colours().surface, 0.3) : colours().text);
        painter.drawText(line, side, metrics.elidedText(qs(vm.id()).simplified(), Qt::ElideMiddle, qCeil(width) + 1));
        painter.setPen(colours().muted);
        if (speeds > 0)
            painter.drawText(line.adjusted(0, 0, speeds, 0), side, laneNote(view.layout, lane, time));
        if (!cores.isEmpty())
            painter.drawText(line.adjusted(0, 0, speeds, 0).translated(0, metrics.height()), side, cores);
        free = seen.center().y() + view.leastDetail(reach);
    }
    painter.setFont(usual);
}

QString speedText(const GanttLayout& layout, const Lane& lane)
{
    return lane.meanRuntime > 0 ? qs(Text::tr("%1 per task")).arg(durationText(lane.meanRuntime))
                                : qs(Text::tr("%1 MIPS")).arg(numberText(layout.problem().vm(lane.vm).mips, 4));
}

int laneHeaderWidth(const GanttLayout& layout, const QFontMetrics& metrics)
{
    const auto vmOf = [&](const Lane& lane) -> const VmInfo& { return layout.problem().vm(lane.vm); };
    const int names = widestOf(layout, metrics, [&](const Lane& lane) { return qs(vmOf(lane).id()); });
    const int cores = widestOf(layout, metrics, [&](const Lane& lane) { return coresLine(*vmOf(lane).spec); });
    return groupsWidth(layout, metrics) + 2 * kHeaderPadding +
           std::max(std::min(names, 22 * metrics.horizontalAdvance('0')) + speedsWidth(layout, metrics), cores);
}

void paintHeading(QPainter& painter, const QRectF& plot, const Heading& heading, int headerWidth)
{
    const int height = painter.fontMetrics().height();
    const double left = plot.left() - headerWidth + kHeaderPadding;
    QRectF line(left, plot.top() - height, plot.right() - left, height);
    const QFont usual = painter.font();
    const int remark = painter.fontMetrics().horizontalAdvance(heading.remark) + 2 * kHeaderPadding;
    QFont bold = usual;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(colours().text);
    const QString title = painter.fontMetrics().elidedText(
        heading.title, Qt::ElideRight, static_cast<int>(std::max(line.width() - remark, line.width() / 3)));
    painter.drawText(line, Qt::AlignLeft, title);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(title) + kHeaderPadding);
    painter.setFont(usual);
    painter.setPen(std::array{colours().muted, colours().good, colours().error}[heading.tone]);
    painter.drawText(line, Qt::AlignRight,
                     painter.fontMetrics().elidedText(heading.remark, Qt::ElideLeft, static_cast<int>(line.width())));
}

void paintLanes(QPainter& painter, const GanttView& view, int headerWidth)
{
    for (const Lane& lane : view.lanes()) {
        const QRectF rect = view.laneRect(lane).intersected(view.rect);
        // Beside the band of a lease, a stripe would look like more of it.
        if ((&lane - view.layout.lanes().data()) % 2 == 0 && lane.bills.empty() && rect.height() >= view.leastDetail(4))
            painter.fillRect(rect, colours().stripe);
    }
    paintSignals(painter, view);
    const Problem& problem = view.layout.problem();
    const double left = view.rect.left() - headerWidth + kHeaderPadding / 2.0;
    paintGroups(painter, view, left, &Lane::datacenter,
                [&](int datacenter) { return problem.scenario().datacenters[datacenter].id; });
    paintGroups(painter, view, left + groupWidth(painter.fontMetrics()), &Lane::host,
                [&](int host) { return problem.platform().hosts()[host].id(); });
}

} // namespace cloudloom
