#include "ui/gantt/gantt_legend.h"

#include "ui/common/strings.h"
#include "ui/gantt/bar_painter.h"
#include "ui/gantt/downtime_painter.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/lease_painter.h"
#include "ui/gantt/planned_schedule.h"
#include "ui/gantt/signal_painter.h"

#include <ranges>

namespace cloudloom {
namespace {

constexpr int kSampleHeight = 11;
constexpr int kLegendIndent = 10;

QLineF middleOf(const QRectF& rect)
{
    return {rect.left(), rect.center().y(), rect.right(), rect.center().y()};
}

/// The first few that its bars have.
std::vector<int> coloursIn(GanttView view)
{
    constexpr std::size_t most = 3;
    view.highlighted = {};
    std::set<int> found;
    for (const Lane& lane : view.layout.lanes() | std::views::take(50)) {
        for (const Bar& bar : lane.tasks.bars() | std::views::take(50))
            found.insert(view.colourIndex(bar.item, lane.vm));
    }
    std::vector<int> first(found.begin(), found.end());
    first.resize(std::clamp<std::size_t>(first.size(), 1, most));
    return first;
}

} // namespace

GanttLegend::GanttLegend(QCustomPlot* plot) : QCPLayoutElement(plot) {}

void GanttLegend::explain(const GanttView* view, const Marks& marks)
{
    m_entries.clear();
    if (!view)
        return;
    // A phase has no colour of its own, so its sample has those of the bars.
    const auto addPart = [this, ofBars = coloursIn(*view)](const QString& label, BarPart part, int colour = kNone) {
        const std::vector<int> shown = colour == kNone ? ofBars : std::vector{colour};
        m_entries.push_back(
            {label, [part, shown](QPainter& painter, const QRectF& rect) {
                 const bool plain = part != BarPart::Compute && part != BarPart::StageIn && part != BarPart::StageOut;
                 const std::size_t count = plain ? 1 : shown.size();
                 QRectF slice(rect.topLeft(), QSizeF(rect.width() / static_cast<double>(count), rect.height()));
                 for (std::size_t at = 0; at < count; ++at, slice.moveLeft(slice.right()))
                     paintBarPart(painter, slice, part, GanttView::colour(shown[at]));
             }});
    };
    if (const Categories* categories = view->categories()) {
        const QFontMetrics metrics = parentPlot()->fontMetrics();
        for (int index = 0; index < std::ssize(categories->names); ++index) {
            const QString name = metrics.elidedText(qs(categories->names[index]).simplified(), Qt::ElideRight, 160);
            addPart(view->colourBy == ColourBy::User && parseNumber(categories->names[index])
                        ? qs(Text::tr("User %1")).arg(name)
                        : name,
                    BarPart::Compute, index);
        }
        if (categories->hasOthers)
            addPart(qs(Text::tr("Others")), BarPart::Compute, kCategoryColours);
    }
    if (marks.contents.stageIn)
        addPart(qs(Text::tr("Stage-in")), BarPart::StageIn);
    if (marks.contents.stageIn || marks.contents.stageOut || !view->categories() || view->categories()->names.empty())
        addPart(qs(Text::tr("Compute")), BarPart::Compute);
    if (marks.contents.stageOut)
        addPart(qs(Text::tr("Stage-out")), BarPart::StageOut);
    if (marks.contents.copies)
        addPart(qs(Text::tr("Cancelled copy")), BarPart::Cancelled);
    if (marks.contents.checkpoints) {
        m_entries.push_back(
            {qs(Text::tr("Checkpoint")), [ink = coloursIn(*view).front()](QPainter& painter, const QRectF& rect) {
                 paintBarPart(painter, rect, BarPart::Compute, GanttView::colour(ink));
                 paintBarPart(painter, rect.adjusted(7, 0, -7, 0), BarPart::Checkpoint, GanttView::colour(ink));
             }});
    }
    if (marks.contents.killed)
        addPart(qs(Text::tr("Killed attempt")), BarPart::Killed);
    if (marks.contents.failed)
        addPart(qs(Text::tr("Failed attempt")), BarPart::Failed);
    if (marks.contents.downtimes)
        m_entries.push_back({qs(Text::tr("VM down")), paintDowntime});
    if (view->plan) {
        const int missing = view->plan->tasksWithoutLane();
        m_entries.push_back({missing == 0
                                 ? qs(Text::tr("As planned"))
                                 : qs(Text::tr("As planned (tasks left out, on VMs that were never leased: %1)"))
                                       .arg(countText(missing)),
                             paintPlannedBar});
    }
    if (marks.contents.boots)
        addPart(qs(Text::tr("Boot")), BarPart::Boot);
    explainLeases(marks);
    if (marks.transfers && marks.contents.transfers) {
        // Zooming turns arrows into strips and back, so a chart that stands alone explains both.
        m_entries.push_back(
            {qs(Text::tr("Transfer")), [alone = view->panels == 1](QPainter& painter, const QRectF& rect) {
                 if (alone)
                     paintArrow(painter, middleOf(rect.adjusted(0, 0, 0, -4)), QPen(transferColour(), 1));
                 painter.fillRect(QRectF(rect.left(), alone ? rect.bottom() - 2 : rect.center().y(), rect.width(), 2),
                                  transferColour());
             }});
    }
    if (const auto shown = ShownSignals::of(view->layout.problem()))
        m_entries.push_back({shown->legend(), paintSignalSample});
    explainLimits(marks);
}

void GanttLegend::explainLeases(const Marks& marks)
{
    const auto addBand = [this](const QString& label, LeasePart part) {
        m_entries.push_back({label, [part](QPainter& painter, const QRectF& rect) {
                                 const double spare = part == LeasePart::PeriodEnd ? rect.width() / 2 : 0;
                                 paintLeasePart(painter, rect.adjusted(0, 0, -spare, 0), part);
                             }});
    };
    if (marks.contents.leases)
        addBand(qs(Text::tr("Leased")), LeasePart::Leased);
    if (marks.contents.unused)
        addBand(qs(Text::tr("Paid after the release")), LeasePart::Unused);
    if (marks.contents.periods)
        addBand(qs(Text::tr("End of a billing period")), LeasePart::PeriodEnd);
}

void GanttLegend::explainLimits(const Marks& marks)
{
    const auto addLine = [this](const QString& label, QPen (*pen)()) {
        m_entries.push_back({label, [pen](QPainter& painter, const QRectF& rect) {
                                 painter.setPen(pen());
                                 painter.drawLine(middleOf(rect));
                             }});
    };
    if (marks.bound)
        addLine(qs(Text::tr("Lower bound")), boundPen);
    if (marks.deadline)
        addLine(qs(Text::tr("Deadline")), deadlinePen);
    else if (marks.farDeadline != kAbsent)
        addLine(qs(Text::tr("Deadline at %1, beyond the chart")).arg(durationText(marks.farDeadline)), deadlinePen);
}

void GanttLegend::add(const QString& label, SamplePainter paintSample, int sampleWidth)
{
    m_entries.push_back({label, std::move(paintSample), sampleWidth});
}

void GanttLegend::addGhosts(const std::set<Ghost::Kind>& kinds)
{
    constexpr std::array labels{Text::tr("Candidate"), Text::tr("Chosen, as estimated"), Text::tr("Reservation")};
    for (const Ghost::Kind kind : kinds) {
        m_entries.push_back({qs(labels[kind]), [kind](QPainter& painter, const QRectF& rect) {
                                 paintGhostBar(painter, rect, kind, kind == Ghost::Chosen);
                             }});
    }
}

QStringList GanttLegend::labels() const
{
    QStringList labels;
    for (const Entry& entry : m_entries)
        labels << entry.label;
    return labels;
}

void GanttLegend::rename(const QMap<QString, QString>& names)
{
    for (Entry& entry : m_entries)
        entry.label = names.value(entry.label, entry.label);
}

std::vector<QRect> GanttLegend::arrange() const
{
    const QFontMetrics metrics = parentPlot()->fontMetrics();
    std::vector<QRect> places;
    QPoint at(kLegendIndent, 0);
    for (const Entry& entry : m_entries) {
        const QSize size(entry.sampleWidth + 5 + metrics.horizontalAdvance(entry.label), metrics.height() + 2);
        if (at.x() > kLegendIndent && at.x() + size.width() > parentPlot()->viewport().width() - kLegendIndent)
            at = {kLegendIndent, at.y() + size.height()};
        places.emplace_back(at, size);
        at.rx() += size.width() + 10;
    }
    return places;
}

QSize GanttLegend::minimumOuterSizeHint() const
{
    return {0, m_entries.empty() ? 0 : arrange().back().bottom() + 5};
}

QSize GanttLegend::maximumOuterSizeHint() const
{
    return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()};
}

void GanttLegend::draw(QCPPainter* painter)
{
    painter->setFont(parentPlot()->font());
    const std::vector<QRect> places = arrange();
    for (std::size_t index = 0; index < places.size(); ++index) {
        const QRect place = places[index].translated(outerRect().topLeft());
        const QRect sample(place.left(), place.center().y() - kSampleHeight / 2, m_entries[index].sampleWidth,
                           kSampleHeight);
        m_entries[index].paintSample(*painter, sample);
        painter->setPen(colours().text);
        painter->drawText(place, Qt::AlignRight | Qt::AlignVCenter, m_entries[index].label);
    }
}

} // namespace cloudloom
