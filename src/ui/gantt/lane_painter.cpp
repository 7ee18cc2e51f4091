#include "ui/gantt/lane_painter.h"

#include "ui/common/strings.h"

#include <QPainter>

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
        if (index == kNone || bottom - top < 6)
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

void paintVmNames(QPainter& painter, const GanttView& view, double left)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const double width = view.rect.left() - kHeaderPadding - left;
    double free = view.rect.top() - metrics.height() / 2.0;
    for (const Lane& lane : view.lanes()) {
        const QRectF seen = view.laneRect(lane).intersected(view.rect);
        if (seen.isEmpty() || seen.center().y() - metrics.ascent() / 2.0 < free)
            continue;
        const VmInfo& vm = view.layout.problem().vm(lane.vm);
        const QString cores = seen.height() >= 2 * metrics.height() ? coresLine(*vm.spec) : QString();
        QRectF line(left, seen.center().y() - metrics.height() * (cores.isEmpty() ? 0.5 : 1), width, metrics.height());
        painter.setPen(lane.tasks.bars().empty() ? mixed(colours().muted, colours().surface, 0.3) : colours().text);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                         metrics.elidedText(qs(vm.id()).simplified(), Qt::ElideMiddle, qCeil(width) + 1));
        if (!cores.isEmpty()) {
            painter.setPen(colours().muted);
            painter.drawText(line.translated(0, metrics.height()), Qt::AlignRight | Qt::AlignVCenter, cores);
        }
        free = seen.center().y() + metrics.ascent() / 2.0;
    }
}

} // namespace

int laneHeaderWidth(const GanttLayout& layout, const QFontMetrics& metrics)
{
    int names = 0;
    const std::vector<Lane>& lanes = layout.lanes();
    // A sample from the end, where the numbers of a group's members are longest.
    for (auto index = std::ssize(lanes) - 1; index >= 0; index -= std::ssize(lanes) / 200 + 1) {
        const VmInfo& vm = layout.problem().vm(lanes[index].vm);
        names =
            std::max({names, metrics.horizontalAdvance(qs(vm.id())), metrics.horizontalAdvance(coresLine(*vm.spec))});
    }
    return groupsWidth(layout, metrics) + std::min(names, 22 * metrics.horizontalAdvance('0')) + 2 * kHeaderPadding;
}

void paintHeading(QPainter& painter, const GanttView& view, const QString& title, const QString& remark)
{
    const int height = painter.fontMetrics().height();
    const QRectF line(view.rect.left(), view.rect.top() - height - 2, view.rect.width(), height);
    const double room = line.width() - painter.fontMetrics().horizontalAdvance(remark) - kHeaderPadding;
    painter.setPen(colours().muted);
    painter.drawText(line, Qt::AlignRight, remark);
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(colours().text);
    painter.drawText(line, Qt::AlignLeft,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, static_cast<int>(room)));
}

void paintLanes(QPainter& painter, const GanttView& view, int headerWidth)
{
    for (const Lane& lane : view.lanes()) {
        const QRectF rect = view.laneRect(lane).intersected(view.rect);
        if ((&lane - view.layout.lanes().data()) % 2 == 0 && rect.height() >= 4)
            painter.fillRect(rect, colours().stripe);
    }
    const Problem& problem = view.layout.problem();
    const double left = view.rect.left() - headerWidth + kHeaderPadding / 2.0;
    paintGroups(painter, view, left, &Lane::datacenter,
                [&](int datacenter) { return problem.scenario().datacenters[datacenter].id; });
    paintGroups(painter, view, left + groupWidth(painter.fontMetrics()), &Lane::host,
                [&](int host) { return problem.platform().hosts()[host].id(); });
    paintVmNames(painter, view, left + groupsWidth(view.layout, painter.fontMetrics()));
}

} // namespace cloudloom
