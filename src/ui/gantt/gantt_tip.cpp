#include "ui/gantt/gantt_tip.h"

#include "engine/analysis/power.h"
#include "ui/common/strings.h"
#include "ui/gantt/downtime_painter.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/lane_painter.h"
#include "ui/gantt/planned_schedule.h"
#include "ui/gantt/signal_painter.h"

#include <iterator>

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
        const QString exact = quantityText(seconds, Unit::Seconds);
        add(name, timeUnitFor(seconds).seconds > 1 ? exact + " (" + durationText(seconds) + ')' : exact);
    }
    QString html() const { return "<qt>" + m_html + "</table></qt>"; }

private:
    QString m_html;
};

/// What a bar is called, and what its end is.
std::pair<Text, Text> wordsFor(const GanttLayout& layout, int item)
{
    if (!layout.isCancelled(item))
        return {Text(), Text::tr("Finish")};
    switch (layout.schedule().lossOf(item).cause) {
    case Loss::VmDown:
        return {Text::tr("Killed attempt of %1"), Text::tr("VM went down")};
    case Loss::Failed:
        return {Text::tr("Failed attempt of %1"), Text::tr("Failed at")};
    case Loss::Beaten:
        break;
    }
    return {Text::tr("Cancelled copy of %1"), Text::tr("Cancelled")};
}

void addUncertainty(Tip& tip, const GanttLayout& layout, int item)
{
    const Attempt& ran = layout.attemptOf(item);
    if (const auto count = std::ssize(layout.checkpointsOf(item)); count > 0)
        tip.add(Text::tr("Checkpoints"), countText(count));
    if (layout.isLost(item)) {
        const double saved = layout.schedule().lossOf(item).savedSeconds;
        if (saved > 0)
            tip.addSeconds(Text::tr("Work saved"), saved);
        tip.addSeconds(Text::tr("Work lost"), std::max(ran.computedSeconds - saved, 0.0));
    }
    if (layout.isCancelled(item) || !layout.problem().uses(Feature::Uncertainty))
        return;
    tip.addSeconds(Text::tr("Stated compute time"), layout.problem().computeSeconds(item, ran.vm));
    if (const auto others = std::ranges::count(layout.schedule().cancelled, item, &Attempt::task); others > 0)
        tip.add(Text::tr("Attempts"), countText(others + 1));
}

/// The means of the signals of the lane's datacenter.
void addSignals(Tip& tip, const GanttLayout& layout, const Lane& lane, double from, double to)
{
    if (lane.datacenter == kNone)
        return;
    const auto meanOf = [&](const Signal& signal) {
        return to > from ? SignalReader(signal).sumOver(from, to) / (to - from) : SignalReader(signal).at(from);
    };
    const Datacenter& site = layout.problem().scenario().datacenters[lane.datacenter];
    if (!site.carbon.empty())
        tip.add(Text::tr("Carbon intensity"), intensityText(meanOf(site.carbon)));
    if (!site.pricePerKwh.empty())
        tip.add(Text::tr("Price of power"), powerPriceText(meanOf(site.pricePerKwh)));
}

/// Empty if the lane's datacenter has no signal.
QString signalTip(const GanttLayout& layout, const Lane& lane, double time)
{
    if (lane.datacenter == kNone)
        return {};
    const Datacenter& site = layout.problem().scenario().datacenters[lane.datacenter];
    if (site.carbon.empty() && site.pricePerKwh.empty())
        return {};
    Tip tip(Text::tr("Power in %1").arg(site.id));
    tip.add(Text::tr("At"), durationText(time));
    addSignals(tip, layout, lane, time, time);
    return tip.html();
}

QString taskTip(const GanttLayout& layout, int item)
{
    const Problem& problem = layout.problem();
    const int task = layout.taskOf(item);
    const Attempt& ran = layout.attemptOf(item);
    const auto [title, end] = wordsFor(layout, item);
    Tip tip(layout.isCancelled(item) ? title.arg(problem.taskId(task)) : problem.taskId(task));
    tip.add(Text::tr("Type", "of a task"), qs(problem.spec(task).type.str()));
    tip.add(Text::tr("User"), qs(problem.spec(task).user.str()));
    tip.add(Text::tr("Workflow"), qs(problem.spec(task).workflow.str()));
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
    tip.addSeconds(end, ran.finish);
    addSignals(tip, layout, layout.laneOf(ran.vm), ran.start, ran.finish);
    addUncertainty(tip, layout, item);
    if (problem.details(task).deadline != kAbsent)
        tip.addSeconds(Text::tr("Deadline"), problem.details(task).deadline);
    if (const int workflow = problem.workflowOf(task);
        workflow != kNone && problem.scenario().workflows[workflow].deadline != kAbsent)
        tip.addSeconds(Text::tr("Deadline of the workflow"), problem.scenario().workflows[workflow].deadline);
    return tip.html();
}

/// Empty unless the bar has one at x, and is wide enough to be pointed at beside it.
QString checkpointTipAt(const GanttView& view, int item, double x)
{
    const std::span<const Checkpoint> pauses = view.layout.checkpointsOf(item);
    const Attempt& ran = view.layout.attemptOf(item);
    const auto pause = std::ranges::lower_bound(pauses, view.timeAt(x - 2), {}, &Checkpoint::end);
    if (pause == pauses.end() || view.x(pause->start) > x + 1 ||
        view.x(ran.finish) - view.x(ran.start) < 4 * kReach * static_cast<double>(pauses.size()))
        return {};
    const bool complete = pause->end <= view.layout.savedUntil(item);
    Tip tip((complete ? Text::tr("Checkpoint of %1") : Text::tr("Unfinished checkpoint of %1"))
                .arg(view.layout.problem().taskId(ran.task)));
    tip.addSeconds(Text::tr("Start"), pause->start);
    tip.addSeconds(Text::tr("End"), pause->end);
    return tip.html();
}

QString downtimeTip(const GanttLayout& layout, const Downtime& down)
{
    const VmInfo& vm = layout.problem().vm(down.vm);
    Tip tip(Text::tr("%1 is down").arg(vm.id()));
    tip.addSeconds(Text::tr("Down at"), down.from);
    if (down.to != kInfinity)
        tip.addSeconds(Text::tr("Up again at"), down.to);
    else
        tip.add(Text::tr("Up again at"), qs(vm.type == kNone ? Text::tr("after the end of the run")
                                                             : Text::tr("never: a leased VM of a type is lost")));
    return tip.html();
}

QString plannedTip(const GanttView& view, int task)
{
    const Attempt& planned = view.plan->layout().attemptOf(task);
    const Attempt& ran = view.layout.attemptOf(task);
    Tip tip(Text::tr("%1 as planned").arg(view.layout.problem().taskId(task)));
    tip.add(Text::tr("VM"), qs(view.plan->layout().problem().vm(planned.vm).id()));
    tip.addSeconds(Text::tr("Start"), planned.start);
    tip.addSeconds(Text::tr("Finish"), planned.finish);
    tip.add(Text::tr("Really ran on"), qs(view.layout.problem().vm(ran.vm).id()));
    if (!nearlyEqual(ran.finish, planned.finish))
        tip.addSeconds(ran.finish > planned.finish ? Text::tr("Finished later by") : Text::tr("Finished earlier by"),
                       std::abs(ran.finish - planned.finish));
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

QString priceText(const Vm& vm)
{
    return qs(Text::tr("%1 per hour")).arg(quantityText(vm.pricePerHour, Unit::Money));
}

QString leaseTip(const GanttLayout& layout, const Lane& lane, const LeaseBill& bill)
{
    const VmInfo& vm = layout.problem().vm(lane.vm);
    const Schedule& schedule = layout.schedule();
    const Lease& lease = schedule.leasesOf(lane.vm)[&bill - lane.bills.data()];
    const auto number = static_cast<int>(&lease - schedule.leases.data());
    Tip tip(lane.bills.size() == 1
                ? Text::tr("Lease of %1").arg(vm.id())
                : Text::tr("%3: lease %1 of %2").arg(&bill - lane.bills.data() + 1, lane.bills.size(), vm.id()));
    tip.addSeconds(Text::tr("Leased at"), bill.from);
    if (vm.spec->bootTime > 0)
        tip.addSeconds(Text::tr("Boot"), vm.spec->bootTime);
    tip.addSeconds(Text::tr("Released at"), bill.to);
    if (const double period = vm.spec->billingPeriod; period > 0) {
        tip.addSeconds(Text::tr("Paid until"), bill.from + bill.paidSeconds);
        tip.add(Text::tr("Billing periods"),
                numberText(std::round(bill.paidSeconds / period)) + " × " + durationText(period));
    }
    tip.add(Text::tr("Tasks"), countText(std::ranges::count_if(schedule.tasks, [&](const Attempt& ran) {
                return ran.vm == lane.vm && schedule.leaseOf(ran) == number;
            })));
    if (modelsUnit(layout.problem(), Unit::Money)) {
        tip.add(Text::tr("Price"), priceText(*vm.spec));
        tip.add(Text::tr("Cost"), quantityText(bill.cost, Unit::Money));
    }
    return tip.html();
}

/// Of the last lease that has begun at the point, if that is still paid for there.
QString leaseTipAt(const GanttView& view, const Lane& lane, double x)
{
    const auto later = std::ranges::upper_bound(lane.bills, view.timeAt(x + kReach), {}, &LeaseBill::from);
    if (later == lane.bills.begin())
        return {};
    const LeaseBill& bill = *std::prev(later);
    return view.timeAt(x - kReach) <= bill.from + bill.paidSeconds ? leaseTip(view.layout, lane, bill) : QString();
}

QString laneTip(const GanttLayout& layout, const Lane& lane)
{
    const Problem& problem = layout.problem();
    const VmInfo& vm = problem.vm(lane.vm);
    Tip tip(vm.id());
    if (vm.type != kNone)
        tip.add(Text::tr("VM type"), qs(vm.spec->id));
    if (lane.host != kNone) {
        tip.add(Text::tr("Datacenter"), qs(problem.scenario().datacenters[lane.datacenter].id));
        tip.add(Text::tr("Host"), qs(problem.platform().hosts()[lane.host].id()));
    }
    tip.add(Text::tr("Cores"), countText(vm.spec->cores));
    tip.add(Text::tr("Speed"), speedText(layout, lane));
    tip.add(Text::tr("Sharing"),
            qs(vm.timeShared() ? Text::tr("Time", "time-shared") : Text::tr("Space", "space-shared")));
    tip.add(Text::tr("Tasks"), countText(std::ranges::count(layout.schedule().tasks, lane.vm, &Attempt::vm)));
    if (const double up = layout.schedule().placementOf(lane.vm).up;
        vm.spec->bootTime > 0 && up != kInfinity && (!vm.onDemand() || !lane.placements.empty()))
        tip.addSeconds(Text::tr("Booted at"), up);
    if (!lane.downtimes.empty())
        tip.add(Text::tr("Number of failures"), countText(std::ssize(lane.downtimes)));
    if (vm.onDemand() && layout.spending()) {
        const bool priced = modelsUnit(problem, Unit::Money);
        if (priced)
            tip.add(Text::tr("Price"), priceText(*vm.spec));
        if (vm.spec->billingPeriod > 0)
            tip.addSeconds(Text::tr("Billing period"), vm.spec->billingPeriod);
        tip.add(Text::tr("Leases", "how many"), countText(std::ssize(lane.bills)));
        if (priced)
            tip.add(Text::tr("Cost"), quantityText(layout.spending()->rentUntil(lane.vm, kInfinity), Unit::Money));
    }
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
        if (!arrows && (&lane != laneAt(view, point) || point.y() < view.paddedRect(lane).bottom()))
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

const Lane* laneAt(const GanttView& view, const QPointF& point)
{
    const std::span<const Lane> lanes = view.layout.lanesBetween(view.heightAt(point.y()), view.heightAt(point.y()));
    return lanes.empty() || point.y() < view.rect.top() || point.y() > view.rect.bottom() ? nullptr : &lanes.front();
}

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
    const Lane* lane = laneAt(view, point);
    if (const int task = lane && view.plan ? plannedTaskAt(view, *lane, point) : kNone; task != kNone)
        return plannedTip(view, task);
    if (const int item = barItemAt(view, point); item != kNone) {
        const QString checkpoint = checkpointTipAt(view, item, point.x());
        return checkpoint.isEmpty() ? taskTip(view.layout, item) : checkpoint;
    }
    if (!view.rect.contains(point))
        return {};
    if (const Transfer* transfer = withTransfers ? transferAt(view, point) : nullptr)
        return transferTip(view.layout.problem(), *transfer);
    if (!lane)
        return {};
    const std::span<const Downtime> down =
        downtimesDuring(*lane, view.timeAt(point.x() - kReach), view.timeAt(point.x() + kReach));
    if (!down.empty())
        return downtimeTip(view.layout, down.front());
    const QString lease = leaseTipAt(view, *lane, point.x());
    return lease.isEmpty() ? signalTip(view.layout, *lane, std::max(view.timeAt(point.x()), 0.0)) : lease;
}

} // namespace cloudloom
