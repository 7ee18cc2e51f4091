#pragma once

#include "ui/common/theme.h"
#include "ui/gantt/gantt_layout.h"

#include <QRectF>

namespace cloudloom {

enum class ColourBy { Type, User, Vm, Task, Workflow };

/// Workflows, if there are several. Else types or users, whichever there are more of; without several of either,
/// VMs; with one VM, tasks.
ColourBy usualColouring(const GanttLayout& layout);
/// False if the tasks have no types, users or workflows to go by.
bool offersColouring(const GanttLayout& layout, ColourBy colourBy);

/// A part of a layout, mapped onto a rectangle. All that paints a Gantt chart works from one.
struct GanttView {
    const GanttLayout& layout;
    QRectF rect;
    /// The time and the lanes' heights at the edges.
    double from;
    double to;
    double top;
    double bottom;
    ColourBy colourBy = ColourBy::Vm;
    /// If there are flags, the tasks without theirs fade.
    std::span<const char> highlighted;
    /// How many charts stand above each other, with this one.
    int panels = 1;

    static constexpr int kFaded = kCategoryColours + 1;
    /// Beyond these, transfers are strips.
    static constexpr std::size_t kMostArrows = 60;
    static constexpr double kLeastHeightForArrows = 18;

    double x(double time) const
    {
        // Far outside, the painter's integers would overflow.
        return std::clamp(rect.left() + (time - from) / (to - from) * rect.width(), -1e6, 1e6);
    }
    double y(double height) const { return rect.top() + (height - top) / (bottom - top) * rect.height(); }
    double timeAt(double pixel) const { return from + (pixel - rect.left()) / rect.width() * (to - from); }
    double heightAt(double pixel) const { return top + (pixel - rect.top()) / rect.height() * (bottom - top); }
    std::span<const Lane> lanes() const { return layout.lanesBetween(top, bottom); }

    /// The least height of what is drawn once a lane. On a very high figure it is more, which bounds the file's size.
    double leastDetail(double usual) const;
    QRectF laneRect(const Lane& lane) const;
    /// The lane without its padding.
    QRectF innerRect(const Lane& lane) const;
    QRectF barRect(const Lane& lane, const Bar& bar) const;
    /// The task's largest bar.
    QRectF taskRect(int task) const;

    /// Null unless the colours stand for types, users or workflows.
    const Categories* categories() const
    {
        if (colourBy == ColourBy::Workflow)
            return &layout.workflows();
        return colourBy == ColourBy::Type ? &layout.types() : colourBy == ColourBy::User ? &layout.users() : nullptr;
    }

    /// Of a task's bar: a category's colour, kCategoryColours for the grey of all others, or kFaded.
    int colourIndex(int item, int vm) const
    {
        if (!highlighted.empty() && highlighted[layout.taskOf(item)] == 0)
            return kFaded;
        if (colourBy == ColourBy::Vm || colourBy == ColourBy::Task)
            return (colourBy == ColourBy::Vm ? vm : layout.taskOf(item)) % kCategoryColours;
        return std::min<int>(categories()->ofTask[layout.taskOf(item)], kCategoryColours);
    }
    static QColor colour(int index);
};

} // namespace cloudloom
