#include "ui/gantt/bar_painter.h"

#include "ui/common/strings.h"
#include "ui/gantt/speck_raster.h"

#include <QPainter>

namespace cloudloom {
namespace {

constexpr double kLeastHeight = 3;

/// The width from which a bar is a shape of its own. Paper can show narrower ones, if there are not too many.
double leastWidthIn(const GanttView& view)
{
    std::size_t bars = 0;
    for (const Lane& lane : Theme::instance().onPaper() ? view.lanes() : std::span<const Lane>())
        bars += lane.tasks.during(view.from, view.to).size();
    return bars > 0 && bars <= 3000 ? 3 : 9;
}

class BarPainter {
public:
    BarPainter(QPainter& painter, const GanttView& view, WithLabels withLabels)
        : m_painter(painter),
          m_view(view),
          m_labels(withLabels == WithLabels::Yes),
          m_leastWidth(leastWidthIn(view)),
          m_metrics(painter.fontMetrics()),
          m_specks(view.rect, painter.device()->devicePixelRatioF())
    {
        for (int index = 0; index < std::ssize(m_inks); ++index) {
            m_inks[index] = GanttView::colour(index).rgb();
            m_faintInks[index] = mixed(m_inks[index], colours().surface, 0.55).rgb();
        }
    }

    void paint()
    {
        for (const Lane& lane : m_view.lanes()) {
            paintBoot(lane);
            paintLane(lane);
        }
        m_specks.paint(m_painter);
    }

private:
    void paintBoot(const Lane& lane)
    {
        const double start = m_view.layout.schedule().bootStart[lane.vm];
        const double seconds = m_view.layout.problem().vm(lane.vm).spec->bootTime;
        if (seconds > 0 && start != kInfinity)
            paintBarPart(m_painter, m_view.barRect(lane, {start, start + seconds, 0, 1, 0}), BarPart::Boot, {});
    }

    void paintLane(const Lane& lane)
    {
        const QRectF inner = m_view.innerRect(lane);
        const std::span<const Bar> bars = lane.tasks.during(m_view.from, m_view.to);
        if (lane.cores == 1 && inner.height() < kLeastHeight && bars.size() >= 30)
            return sampleLane(lane, inner, bars);
        // Where tasks follow each other, those that change no pixel are passed over by bisection.
        const bool crowded = lane.cores == 1 && static_cast<double>(bars.size()) > 4 * inner.width();
        for (auto bar = bars.begin(); bar < bars.end(); ++bar) {
            if (bar->finish < m_view.from)
                continue;
            const double left = m_view.x(bar->start);
            const double right = m_view.x(bar->finish);
            const double top = inner.top() + bar->top * inner.height();
            const double bottom = inner.top() + bar->bottom * inner.height();
            const int colour = m_view.colourIndex(bar->item, lane.vm);
            if (right - left >= m_leastWidth && bottom - top >= kLeastHeight) {
                paintWhole(QRectF(QPointF(left, top), QPointF(right, bottom)), *bar, m_inks[colour]);
                continue;
            }
            m_specks.add(left, top, right, bottom, (m_view.layout.isCopy(bar->item) ? m_faintInks : m_inks)[colour]);
            if (right - left >= 2.5)
                m_specks.add(right - 1, top, right, bottom, m_faintInks[colour]);
            if (crowded)
                bar += countEndingBefore({bar + 1, bars.end()}, m_view.timeAt(m_specks.nextChange(left)));
        }
    }

    /// A lane that is too low for any outline takes each pixel from the bar at its centre.
    void sampleLane(const Lane& lane, const QRectF& inner, std::span<const Bar> bars)
    {
        const double secondsPerPixel = (m_view.to - m_view.from) / m_view.rect.width();
        const double origin = m_view.timeAt(0);
        const Bar* bar = bars.data();
        const Bar* end = bar + bars.size();
        m_specks.addRow(inner.top(), inner.bottom(), [&](double centre) -> QRgb {
            const double time = origin + centre * secondsPerPixel;
            const Bar* before = bar;
            while (bar != end && bar->finish <= time)
                ++bar;
            if (bar != end && bar->start <= time)
                return m_inks[m_view.colourIndex(bar->item, lane.vm)];
            return bar == before || (bar - 1)->start < time - secondsPerPixel
                       ? 0
                       : SpeckRaster::faint(m_inks[m_view.colourIndex((bar - 1)->item, lane.vm)]);
        });
    }

    static std::ptrdiff_t countEndingBefore(std::span<const Bar> bars, double time)
    {
        std::size_t reach = 1;
        while (reach < bars.size() && bars[reach].finish < time)
            reach *= 2;
        const std::span<const Bar> near = bars.first(std::min(reach, bars.size()));
        return std::partition_point(near.begin() + static_cast<std::ptrdiff_t>(reach / 2), near.end(),
                                    [&](const Bar& bar) { return bar.finish < time; }) -
               near.begin();
    }

    void paintWhole(const QRectF& exact, const Bar& bar, const QColor& colour)
    {
        // On whole pixels, with one left free between neighbours.
        const QRectF rect =
            QRectF(QPointF(std::round(exact.left()), std::round(exact.top())),
                   QPointF(std::round(exact.right()) - 1, std::round(exact.bottom()) - (bar.bottom < 1)))
                .intersected(m_view.rect.adjusted(-4, -4, 4, 4));
        if (rect.isEmpty())
            return;
        if (m_view.layout.isCopy(bar.item)) {
            paintBarPart(m_painter, rect, BarPart::Cancelled, colour);
            paintLabel(rect, bar, colours().text);
            return;
        }
        const Execution& ran = m_view.layout.executionOf(bar.item);
        const auto within = [&](double time) {
            return std::clamp(std::round(m_view.x(time)), rect.left(), rect.right());
        };
        const auto part = [&](double left, double right) {
            return QRectF(left, rect.top(), right - left, rect.height());
        };
        const QRectF compute = part(within(ran.computeStart), within(ran.computeEnd));
        paintBarPart(m_painter, part(rect.left(), compute.left()), BarPart::StageIn, colour);
        paintBarPart(m_painter, compute, BarPart::Compute, colour);
        paintBarPart(m_painter, part(compute.right(), rect.right()), BarPart::StageOut, colour);
        paintLabel(compute, bar, inkOn(colour));
    }

    void paintLabel(const QRectF& rect, const Bar& bar, const QColor& ink)
    {
        if (!m_labels || rect.height() < m_metrics.ascent() || rect.width() < 12)
            return;
        const QString id = qs(m_view.layout.problem().taskId(m_view.layout.taskOf(bar.item))).simplified();
        if (m_metrics.horizontalAdvance(id) + 4 > rect.width())
            return;
        m_painter.setPen(ink);
        m_painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, id);
    }

    QPainter& m_painter;
    const GanttView& m_view;
    bool m_labels;
    double m_leastWidth;
    QFontMetrics m_metrics;
    SpeckRaster m_specks;
    std::array<QRgb, GanttView::kFaded + 1> m_inks{};
    std::array<QRgb, GanttView::kFaded + 1> m_faintInks{};
};

} // namespace

void paintBarPart(QPainter& painter, const QRectF& rect, BarPart part, const QColor& colour)
{
    if (rect.width() <= 0)
        return;
    const auto hatch = [&](const QColor& ground, const QColor& lines, Qt::BrushStyle style) {
        painter.fillRect(rect, ground);
        painter.fillRect(rect, QBrush(lines, style));
    };
    const QColor& surface = colours().surface;
    switch (part) {
    case BarPart::Compute:
        painter.fillRect(rect, colour);
        break;
    case BarPart::StageIn:
        hatch(mixed(colour, surface, 0.62), colour, Qt::BDiagPattern);
        break;
    case BarPart::StageOut:
        hatch(mixed(colour, colours().text, 0.45), colour, Qt::FDiagPattern);
        break;
    case BarPart::Cancelled:
        hatch(mixed(colour, surface, 0.88), mixed(colour, surface, 0.5), Qt::DiagCrossPattern);
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect.adjusted(0, 0, -1, -1));
        break;
    case BarPart::Boot:
        hatch(colours().grid, mixed(colours().muted, surface, 0.3), Qt::Dense6Pattern);
        break;
    }
}

void paintBars(QPainter& painter, const GanttView& view, WithLabels withLabels)
{
    BarPainter(painter, view, withLabels).paint();
}

} // namespace cloudloom
