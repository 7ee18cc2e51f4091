#include "ui/gantt/gantt_tip.h"

#include "ui/common/strings.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/lane_painter.h"

namespace cloudloom {
namespace {

constexpr double kReach = 3;

/// A title over rows of names and values, all shown as they are.
class Tip {
public:
    explicit Tip(const std::string& title) : m_html("<b>" + escaped(title) + "</b><table>") {}

    void add(Text name, const QString& value)
    {
        if (!value.isEmpty())
            m_html += "<tr><td style='color:" + colours().muted.name() + "'>" + escaped(name) +
                      "&nbsp;&nbsp;</td><td style='white-space:pre'>" + value.toHtmlEscaped() + "</td></tr>";
    }
    void addSeconds(Text name, double seconds)
    {
        const QString exact = quantityText(seconds, Unit::Seconds, 8);
        add(name, timeUnitFor(seconds).seconds > 1 ? exact + " (" + durationText(seconds) + ')' : exact);
    }
    QString html() const { return "<qt>" + m_html + "</table></qt>"; }

private:
    QString m_html;
};

const Lane* laneAt(const GanttView& view, const QPointF& point)
{
    const std::span<const Lane> lanes = view.layout.lanesBetween(view.heightAt(point.y()), view.heightAt(point.y()));
    return lanes.empty() || point.y() < view.rect.top() || point.y() > view.rect.bottom() ? nullptr : &lanes.front();
}

QString taskTip(const GanttLayout& layout, int item)
{
    const Problem& problem = layout.problem();
    const int task = layout.taskOf(item);
    const Attempt& ran = layout.attemptOf(item);
    Tip tip(layout.isCopy(item) ? Text::tr("Cancelled copy of %1").arg(problem.taskId(task)) : problem.taskId(task));
    tip.add(Text::tr("Type"), qs(problem.spec(task).type.str()));
    tip.add(Text::tr("User"), qs(problem.spec(task).user.str()));
    tip.add(Text::tr("VM"), qs(problem.vm(ran.vm).id()));
    tip.add(Text::tr("Cores"), countText(problem.task(task).cores));
    if (problem.task(task).arrival > 0)
        tip.addSeconds(Text::tr("Arrival"), problem.task(task).arrival);
    tip.addSeconds(Text::tr("Wait"), std::max(ran.start - readyTime(problem, layout.schedule(), task), 0.0));
    tip.addSeconds(Text::tr("Start"), ran.start);
    if (ran.computeStart > ran.start)
        tip.addSeconds(Text::tr("Stage-in"), ran.computeStart - ran.start);
    tip.addSeconds(Text::tr("Compute"), ran.computeEnd - ran.computeStart);
    if (ran.finish > ran.computeEnd)
        tip.addSeconds(Text::tr("Stage-out"), ran.finish - ran.computeEnd);
    tip.addSeconds(layout.isCopy(item) ? Text::tr("Cancelled") : Text::tr("Finish"), ran.finish);
    if (problem.details(task).deadline != kAbsent)
        tip.addSeconds(Text::tr("Deadline"), problem.details(task).deadline);
    return tip.html();
}

QString transferTip(const Problem& problem, const Transfer& transfer)
{
    const std::string source = transfer.kind == TransferKind::Edge ? problem.taskId(transfer.source)
                                                                   : problem.scenario().datasets[transfer.source].id;
    Tip tip(Text::tr("Transfer %1 → %2").arg(source, problem.taskId(transfer.task)));
    tip.add(Text::tr("From"), qs(problem.vm(transfer.from).id()));
    tip.add(Text::tr("To"), qs(problem.vm(transfer.to).id()));
    tip.add(Text::tr("Size"), quantityText(transfer.size, Unit::Megabytes));
    tip.addSeconds(Text::tr("Start"), transfer.start);
    tip.addSeconds(Text::tr("End"), transfer.end);
    return tip.html();
}

QString laneTip(const GanttLayout& layout, const Lane& lane)
{
    const Problem& problem = layout.problem();
    const VmInfo& vm = problem.vm(lane.vm);
    Tip tip(vm.id());
    if (lane.host != kNone) {
        tip.add(Text::tr("Datacenter"), qs(problem.scenario().datacenters[lane.datacenter].id));
        tip.add(Text::tr("Host"), qs(problem.platform().hosts()[lane.host].id()));
    }
    tip.add(Text::tr("Cores"), countText(vm.spec->cores));
    tip.add(Text::tr("Speed"), speedText(layout, lane));
    tip.add(Text::tr("Sharing"), qs(vm.timeShared() ? Text::tr("Time") : Text::tr("Space")));
    tip.add(Text::tr("Tasks"), countText(std::ranges::count(layout.schedule().tasks, lane.vm, &Attempt::vm)));
    if (vm.spec->bootTime > 0)
        tip.addSeconds(Text::tr("Up at"), layout.schedule().placementOf(lane.vm).up);
    return tip.html();
}

bool passesNear(const QLineF& line, const QPointF& point)
{
    const QPointF along = line.p2() - line.p1();
    const double share =
        QPointF::dotProduct(point - line.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length() <= kReach;
}

const Transfer* transferAt(const GanttView& view, const QPointF& point)
{
    const bool arrows = transfersAreArrows(view);
    for (const Lane& lane : view.layout.lanes()) {
        if (!arrows && (&lane != laneAt(view, point) || point.y() < view.innerRect(lane).bottom()))
            continue;
        const double from = view.timeAt(point.x() - kReach);
        for (const Bar& bar : lane.transfers.during(from, view.timeAt(point.x() + kReach))) {
            const Transfer& transfer = view.layout.schedule().transfers[bar.item];
            if (arrows ? passesNear(transferPath(view, transfer).moving, point) : bar.finish >= from)
                return &transfer;
        }
    }
    return nullptr;
}

} // namespace

int barItemAt(const GanttView& view, const QPointF& point)
{
    const Lane* lane = laneAt(view, point);
    if (!lane || !view.rect.contains(point))
        return kNone;
    int nearest = kNone;
    double least = kReach;
    for (const Bar& bar : lane->tasks.during(view.timeAt(point.x() - kReach), view.timeAt(point.x() + kReach))) {
        const QRectF rect = view.barRect(*lane, bar);
        const double distance = std::max(
            {rect.left() - point.x(), point.x() - rect.right(), rect.top() - point.y(), point.y() - rect.bottom()});
        if (distance < least) {
            least = distance;
            nearest = bar.item;
        }
    }
    return nearest;
}

QString tipAt(const GanttView& view, const QPointF& point, bool withTransfers)
{
    if (point.x() < view.rect.left())
        return laneAt(view, point) ? laneTip(view.layout, *laneAt(view, point)) : QString();
    if (const int item = barItemAt(view, point); item != kNone)
        return taskTip(view.layout, item);
    const Transfer* transfer = withTransfers && view.rect.contains(point) ? transferAt(view, point) : nullptr;
    return transfer ? transferTip(view.layout.problem(), *transfer) : QString();
}

} // namespace cloudloom
