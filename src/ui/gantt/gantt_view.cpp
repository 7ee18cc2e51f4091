#include "ui/gantt/gantt_view.h"

namespace cloudloom {

ColourBy usualColouring(const GanttLayout& layout)
{
    if (offersColouring(layout, ColourBy::Workflow) && layout.problem().scenario().workflows.size() > 1)
        return ColourBy::Workflow;
    const std::size_t types = layout.types().names.size();
    const std::size_t users = layout.users().names.size();
    if (std::max(types, users) > 1)
        return types >= users ? ColourBy::Type : ColourBy::User;
    return layout.lanes().size() > 1 ? ColourBy::Vm : ColourBy::Task;
}

bool offersColouring(const GanttLayout& layout, ColourBy colourBy)
{
    switch (colourBy) {
    case ColourBy::Type:
        return !layout.types().names.empty();
    case ColourBy::User:
        return !layout.users().names.empty();
    case ColourBy::Workflow:
        return !layout.workflows().ofTask.empty();
    default:
        return true;
    }
}

double GanttView::leastDetail(double usual) const
{
    constexpr int mostInAFigure = 130;
    return Theme::instance().onPaper() ? std::max(usual, rect.height() * panels / mostInAFigure) : usual;
}

QRectF GanttView::laneRect(const Lane& lane) const
{
    return {QPointF(rect.left(), y(lane.top)), QPointF(rect.right(), y(lane.top + lane.height))};
}

QRectF GanttView::innerRect(const Lane& lane) const
{
    const QRectF outer = laneRect(lane);
    const double unit = outer.height() / lane.height;
    // A low lane keeps what it can for the tasks' names, and a small workflow has room for its arrows.
    const std::size_t edges = layout.problem().graph().edges().size();
    const bool arrows = panels == 1 && edges > 0 && edges <= kMostArrows && unit >= 24;
    // The band of a lease shows around the bars.
    const double usual = layout.spending() ? std::min(0.17 * unit, 9.0)
                                           : std::min(0.13 * unit, unit < kLeastHeightForArrows ? 1.0 : 7.0);
    const double padding = outer.height() < 4 ? 0 : (arrows ? std::min(0.22 * unit, 16.0) : usual);
    return outer.adjusted(0, padding, 0, -padding);
}

QRectF GanttView::barRect(const Lane& lane, const Bar& bar) const
{
    const QRectF inner = innerRect(lane);
    return {QPointF(x(bar.start), inner.top() + bar.top * inner.height()),
            QPointF(x(bar.finish), inner.top() + bar.bottom * inner.height())};
}

QRectF GanttView::taskRect(int task) const
{
    return barRect(layout.laneOf(layout.schedule().tasks[task].vm),
                   std::ranges::max(layout.barsOf(task), {}, [](const Bar& bar) { return bar.bottom - bar.top; }));
}

QColor GanttView::colour(int index)
{
    return index < kCategoryColours ? categoryColour(index)
                                    : mixed(colours().muted, colours().surface, index == kFaded ? 0.8 : 0.4);
}

} // namespace cloudloom
