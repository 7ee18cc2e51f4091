#include "ui/gantt/planned_schedule.h"

#include "ui/common/strings.h"
#include "ui/gantt/label_font.h"
#include "ui/gantt/speck_raster.h"

#include <QPainter>
#include <QPen>

namespace cloudloom {

namespace {

/// Beyond these, a lane shows only when the plan keeps it busy.
constexpr int kMostPlannedBars = 600;
constexpr double kLeastPlannedHeight = 3;
constexpr int kMostShapesOfPlan = 4000;

QRectF plannedRect(const GanttView& view, const Lane& real, const Bar& bar)
{
    const QRectF strip = view.planRect(real);
    return {QPointF(std::max(view.x(bar.start), view.rect.left() - 4), strip.top() + bar.top * strip.height()),
            QPointF(std::min(view.x(bar.finish), view.rect.right() + 4), strip.top() + bar.bottom * strip.height())};
}

std::span<const Bar> plannedBars(const GanttView& view, const Lane& real)
{
    const Lane* planned = view.plan->laneFor(real);
    return planned ? planned->tasks.during(view.from, view.to) : std::span<const Bar>();
}

void paintPlannedLoad(QPainter& painter, const GanttView& view)
{
    const QRgb ink = mixed(colours().muted, colours().surface, 0.5).rgb();
    SpeckRaster::paint(painter, view.rect, kMostShapesOfPlan, [&](SpeckRaster& specks) {
        const double seconds = (view.to - view.from) / specks.width();
        for (const Lane& lane : view.lanes()) {
            if (plannedBars(view, lane).empty())
                continue;
            LoadCurve::Reader load(view.plan->laneFor(lane)->load);
            const QRectF strip = view.planRect(lane);
            double owed = 0;
            specks.addRow(strip.top(), strip.bottom(), [&](int x) -> QRgb {
                owed += std::min(load.mean(view.from + x * seconds, view.from + (x + 1) * seconds), 1.0);
                if (owed < 0.5)
                    return 0;
                owed -= 1;
                return ink;
            });
        }
    });
}

} // namespace

PlannedSchedule::PlannedSchedule(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule,
                                 const GanttLayout& real)
    : m_layout(std::move(problem), std::move(schedule)), m_lanes(real.problem().vmCount())
{
    std::unordered_map<std::string, int> realVms;
    for (const Lane& lane : real.lanes())
        realVms.emplace(real.problem().vm(lane.vm).id(), lane.vm);
    std::vector<bool> matched(m_layout.problem().vmCount());
    for (const Lane& lane : m_layout.lanes()) {
        if (const auto found = realVms.find(m_layout.problem().vm(lane.vm).id()); found != realVms.end()) {
            m_lanes[found->second] = &lane;
            matched[lane.vm] = true;
        }
    }
    m_tasksWithoutLane = static_cast<int>(
        std::ranges::count_if(m_layout.schedule().tasks, [&](const Attempt& ran) { return !matched[ran.vm]; }));
}

void paintPlannedBar(QPainter& painter, const QRectF& rect)
{
    painter.setPen(QPen(mixed(colours().muted, colours().surface, 0.2), Theme::instance().onPaper() ? 0.6 : 1));
    painter.setBrush(mixed(colours().muted, colours().surface, 0.86));
    painter.drawRect(rect);
}

void paintPlan(QPainter& painter, const GanttView& view)
{
    std::ptrdiff_t count = 0;
    for (const Lane& lane : view.lanes())
        count += std::ssize(plannedBars(view, lane));
    if (count > kMostPlannedBars || view.y(view.layout.lowestLane()) - view.y(0) < 3 * kLeastPlannedHeight)
        return paintPlannedLoad(painter, view);
    const QFont usual = painter.font();
    for (const Lane& lane : view.lanes()) {
        for (const Bar& bar : plannedBars(view, lane)) {
            if (view.plan->layout().isCancelled(bar.item) || bar.finish < view.from)
                continue;
            const QRectF rect = plannedRect(view, lane, bar);
            paintPlannedBar(painter, rect);
            if (rect.height() < kLeastLabelSize)
                continue;
            painter.setFont(fontForHeight(usual, rect.height() - 1));
            painter.setPen(colours().muted);
            if (const QString id = qs(view.layout.problem().taskId(bar.item)).simplified();
                painter.fontMetrics().horizontalAdvance(id) + 3 <= rect.width())
                painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, id);
        }
    }
    painter.setFont(usual);
}

void outlinePlannedTask(QPainter& painter, const GanttView& view, int task)
{
    const GanttLayout& planned = view.plan->layout();
    const Lane* own = &planned.laneOf(planned.schedule().tasks[task].vm);
    painter.setPen(QPen(colours().text, 1.8, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Lane& lane : view.lanes()) {
        for (const Bar& bar : view.plan->laneFor(lane) == own ? planned.barsOf(task) : std::span<const Bar>())
            painter.drawRect(plannedRect(view, lane, bar));
    }
}

int plannedTaskAt(const GanttView& view, const Lane& lane, const QPointF& point)
{
    const Lane* planned = view.plan->laneFor(lane);
    const double time = view.timeAt(point.x());
    for (const Bar& bar : planned ? planned->tasks.during(time, time) : std::span<const Bar>()) {
        if (!view.plan->layout().isCancelled(bar.item) && plannedRect(view, lane, bar).contains(point))
            return bar.item;
    }
    return kNone;
}

} // namespace cloudloom
