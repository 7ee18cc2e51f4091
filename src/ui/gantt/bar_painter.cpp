#include "ui/gantt/bar_painter.h"

#include "ui/common/strings.h"
#include "ui/gantt/downtime_painter.h"
#include "ui/gantt/label_font.h"
#include "ui/gantt/lease_painter.h"
#include "ui/gantt/speck_raster.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPen>

namespace cloudloom {
namespace {

constexpr double kLeastHeight = 3;
/// What all the panels of a figure may take, which keeps its file under 2 MB.
constexpr double kMostBytesOfWholeBars = 500e3;
constexpr int kMostShapesOfSpecks = 12'000;
constexpr int kMostCheckpointsOnPaper = 600;
/// In pixels. Closer marks would hide their bar.
constexpr double kLeastCheckpointPitch = 5;

/// About what the bars from this width on take in an SVG file, with their phases, hatching and names.
double bytesOfBarsFrom(const GanttView& view, double leastWidth)
{
    const GanttLayout::Contents& contents = view.layout.contents();
    const double parts = 1 + contents.stageIn + contents.stageOut + (contents.killed || contents.failed);
    double bytes = 0;
    for (const Lane& lane : view.lanes()) {
        const double laneHeight = view.innerRect(lane).height();
        for (const Bar& bar : lane.tasks.during(view.from, view.to)) {
            const double width = std::min(view.x(bar.finish) - view.x(bar.start), view.rect.width());
            const double height = (bar.bottom - bar.top) * laneHeight;
            if (width >= leastWidth && height >= kLeastHeight)
                bytes += parts * (900 + 20 * height) + 20 * width + (width >= 12 ? 700 : 0);
        }
    }
    return bytes;
}

/// The width from which a bar is a shape of its own. Paper can show narrower ones, if there are not too many.
double leastWidthIn(const GanttView& view)
{
    if (!Theme::instance().onPaper())
        return 9;
    double width = 3;
    while (bytesOfBarsFrom(view, width) > kMostBytesOfWholeBars / view.panels)
        width *= 2;
    return width;
}

double lossMarkSize(const QRectF& rect)
{
    return std::min({rect.height() - 4, rect.width() - 4, 9.0});
}

/// A red frame, which ends in a cross if the attempt was killed, and in a ring if it failed.
void paintLoss(QPainter& painter, const QRectF& rect, BarPart part, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect, mixed(colour, colours().surface, 0.8));
    painter.setPen(QPen(colours().error, 1.2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect.adjusted(0.5, 0.5, -0.5, -0.5));
    if (const double size = lossMarkSize(rect); size >= 3) {
        const QRectF mark(rect.right() - size - std::min(4.0, (rect.width() - size) / 2), rect.center().y() - size / 2,
                          size, size);
        painter.setPen(QPen(colours().error, size >= 7 ? 1.8 : 1.1));
        if (part == BarPart::Killed) {
            painter.drawLine(mark.topLeft(), mark.bottomRight());
            painter.drawLine(mark.bottomLeft(), mark.topRight());
        } else {
            painter.drawEllipse(mark);
        }
    }
    painter.restore();
}

class BarPainter {
public:
    BarPainter(QPainter& painter, const GanttView& view, WithLabels withLabels)
        : m_painter(painter),
          m_view(view),
          m_labels(withLabels == WithLabels::Yes),
          m_leastWidth(leastWidthIn(view)),
          m_font(painter.font()),
          m_fontSize(QFontInfo(m_font).pixelSize()),
          m_lostInk(mixed(colours().error, colours().surface, 0.35).rgb())
    {
        for (int index = 0; index < std::ssize(m_inks); ++index) {
            m_inks[index] = GanttView::colour(index).rgb();
            m_faintInks[index] = mixed(m_inks[index], colours().surface, 0.55).rgb();
        }
    }

    void paint()
    {
        for (const Lane& lane : m_view.lanes())
            paintBoot(lane);
        SpeckRaster::paint(m_painter, m_view.rect, kMostShapesOfSpecks / m_view.panels, [this](SpeckRaster& specks) {
            m_wholes.clear();
            for (const Lane& lane : m_view.lanes())
                addLane(specks, lane);
        });
        m_marksCheckpoints = hasRoomForCheckpoints();
        for (const Whole& whole : m_wholes)
            paintWhole(whole.rect, *whole.bar, whole.ink);
        m_painter.setFont(m_font);
    }

private:
    /// A bar that is a shape of its own.
    struct Whole {
        QRectF rect;
        const Bar* bar;
        QRgb ink;
    };

    /// The largest of the bars in a column that are narrower than it, or lower than a pixel.
    struct Merged {
        double area = 0;
        QRgb ink = 0;
    };

    void paintBoot(const Lane& lane)
    {
        const double start = m_view.layout.schedule().placementOf(lane.vm).from;
        const double seconds = m_view.layout.problem().vm(lane.vm).spec->bootTime;
        // That of an on-demand VM goes with its lease.
        if (seconds <= 0 || start == kInfinity || m_view.layout.problem().vm(lane.vm).onDemand())
            return;
        // Of lanes that share a few pixels, one stands for all.
        const QRectF rect = m_view.barRect(lane, {start, start + seconds, 0, 1, 0});
        if (rect.bottom() - m_lastBoot >= m_view.leastDetail(0)) {
            paintBarPart(m_painter, rect, BarPart::Boot, {});
            m_lastBoot = rect.bottom();
        }
    }

    QRgb speckInk(int item, int colour) const
    {
        if (!m_view.layout.isCancelled(item))
            return m_inks[colour];
        return m_view.layout.isLost(item) && colour != GanttView::kFaded ? m_lostInk : m_faintInks[colour];
    }

    /// Those of the bar that are in view, unless they are too close to tell apart.
    std::span<const Checkpoint> checkpointsOn(const Bar& bar) const
    {
        const std::span<const Checkpoint> all = m_view.layout.checkpointsOf(bar.item);
        const auto first = std::ranges::lower_bound(all, m_view.from, {}, &Checkpoint::end);
        const std::span<const Checkpoint> seen(
            first, std::ranges::upper_bound(first, all.end(), m_view.to, {}, &Checkpoint::start));
        const double width = m_view.x(std::min(bar.finish, m_view.to)) - m_view.x(std::max(bar.start, m_view.from));
        return static_cast<double>(seen.size()) * kLeastCheckpointPitch <= width ? seen : std::span<const Checkpoint>();
    }

    bool hasRoomForCheckpoints() const
    {
        if (!m_view.layout.contents().checkpoints || !Theme::instance().onPaper())
            return m_view.layout.contents().checkpoints;
        std::ptrdiff_t count = 0;
        for (const Whole& whole : m_wholes)
            count += std::ssize(checkpointsOn(*whole.bar));
        return count <= kMostCheckpointsOnPaper / m_view.panels;
    }

    /// Sorts the lane's bars into wholes and specks.
    void addLane(SpeckRaster& specks, const Lane& lane)
    {
        const QRectF inner = m_view.innerRect(lane);
        const std::span<const Bar> bars = lane.tasks.during(m_view.from, m_view.to);
        if (lane.cores == 1 && inner.height() < kLeastHeight && bars.size() >= 30)
            return sampleLane(specks, lane, bars);
        // Where tasks follow each other, those that change no pixel are passed over by bisection.
        const bool crowded = lane.cores == 1 && std::ssize(bars) > 2 * specks.width();
        // So few that each can leave a mark, however short, without filling the idle time between them.
        const bool sparse = 40 * std::ssize(bars) <= specks.width() && inner.height() >= specks.pixelHeight();
        const double pixelWidth = specks.pixelWidth();
        const std::size_t firstWhole = m_wholes.size();
        m_merged.clear();
        m_row.assign(lane.cores == 1 && !sparse && inner.height() >= kLeastHeight ? specks.width() : 0, 0);
        bool specked = false;
        for (auto bar = bars.begin(); bar < bars.end(); ++bar) {
            if (bar->finish < m_view.from)
                continue;
            const double left = m_view.x(bar->start);
            const double right = m_view.x(bar->finish);
            const double top = inner.top() + bar->top * inner.height();
            const double bottom = inner.top() + bar->bottom * inner.height();
            const int colour = m_view.colourIndex(bar->item, lane.vm);
            if (right - left >= m_leastWidth && bottom - top >= kLeastHeight) {
                m_wholes.push_back({QRectF(QPointF(left, top), QPointF(right, bottom)), &*bar, m_inks[colour]});
                continue;
            }
            const QRgb ink = speckInk(bar->item, colour);
            const auto add = [&](double from, QRgb with) {
                return m_row.empty() ? specks.add(from, top, right, bottom, with)
                                     : specks.addToRow(m_row, from, right, with);
            };
            const bool marked = add(left, ink);
            specked = true;
            if (right - left >= 2.5 * pixelWidth && lane.cores == 1)
                add(right - pixelWidth, m_faintInks[colour]);
            if (sparse && !marked) {
                specks.hint(left, top, right, bottom, ink);
            } else if (!sparse && (!marked || right - left < pixelWidth)) {
                m_merged.resize(specks.width());
                const double area = std::min(right - left, pixelWidth) * (bottom - top);
                if (Merged& merged = m_merged[specks.columnAt(left)]; area >= merged.area)
                    merged = {area, ink};
            }
            if (crowded)
                bar += countEndingBefore({bar + 1, bars.end()}, m_view.timeAt(specks.nextChange(left)));
        }
        if (!m_merged.empty() || (specked && !m_row.empty()))
            levelLane(specks, lane, std::span(m_wholes).subspan(firstWhole));
    }

    /// Gives each column with merged bars as much ink as the lane is busy in its time.
    void levelLane(SpeckRaster& specks, const Lane& lane, std::span<const Whole> wholes)
    {
        const double seconds = (m_view.to - m_view.from) / specks.width();
        LoadCurve::Reader load(lane.load);
        std::vector<SpeckRaster::Column> columns;
        columns.reserve(m_merged.size());
        for (int x = 0; x < std::ssize(m_merged); ++x) {
            if (m_merged[x].ink != 0) {
                const double cores = load.mean(m_view.from + x * seconds, m_view.from + (x + 1) * seconds);
                columns.push_back({x, cores / static_cast<double>(lane.cores), m_merged[x].ink});
            }
        }
        // The whole bars count as ink, but are painted later.
        const auto mark = [&](QRgb ink) {
            for (const Whole& whole : wholes)
                specks.add(whole.rect.left(), whole.rect.top(), whole.rect.right(), whole.rect.bottom(), ink);
        };
        const QRectF inner = m_view.innerRect(lane);
        if (m_row.empty()) {
            mark(m_inks.front());
            specks.level(inner.top(), inner.bottom(), columns, lane.cores > 1);
        } else {
            specks.levelRow(inner.top(), inner.bottom(), m_row, columns);
        }
        mark(0);
    }

    /// In a lane that is too low for any outline, as many pixels get ink as it is busy, each from the bar at its
    /// centre.
    void sampleLane(SpeckRaster& specks, const Lane& lane, std::span<const Bar> bars)
    {
        const QRectF inner = m_view.innerRect(lane);
        const double from = m_view.from;
        const double seconds = (m_view.to - from) / specks.width();
        const Bar* bar = bars.data();
        const Bar* last = &bars.back();
        LoadCurve::Reader load(lane.load);
        double owed = 0;
        specks.addRow(inner.top(), inner.bottom(), [&](int x) -> QRgb {
            const double start = from + x * seconds;
            owed += load.mean(start, start + seconds);
            if (owed < 0.5)
                return 0;
            owed -= 1;
            while (bar != last && bar[1].start <= start + seconds / 2)
                ++bar;
            return speckInk(bar->item, m_view.colourIndex(bar->item, lane.vm));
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
        // A line stays free between neighbours: a pixel of the screen, and a hairline on paper.
        const bool paper = Theme::instance().onPaper();
        const auto snap = [paper](double place) { return paper ? place : std::round(place); };
        const double gap = paper ? 0.55 : 1;
        const bool above = bar.bottom < 1 && exact.height() >= 8 * gap;
        const QRectF rect = QRectF(QPointF(snap(exact.left()), snap(exact.top())),
                                   QPointF(snap(exact.right()) - gap, snap(exact.bottom()) - (above ? gap : 0)))
                                .intersected(m_view.rect.adjusted(-4, -4, 4, 4));
        if (rect.isEmpty())
            return;
        // By the exact height, so that rounding does not name every other lane.
        const bool named = m_labels && exact.height() >= kLeastLabelSize - 2;
        const bool lost = m_view.layout.isLost(bar.item);
        if (m_view.layout.isCancelled(bar.item) && !lost) {
            paintBarPart(m_painter, rect, BarPart::Cancelled, colour);
            if (named)
                paintLabel(rect, bar, colours().text);
            return;
        }
        const Attempt& ran = m_view.layout.attemptOf(bar.item);
        const auto within = [&](double time) { return std::clamp(snap(m_view.x(time)), rect.left(), rect.right()); };
        const auto part = [&](double left, double right) {
            return QRectF(left, rect.top(), right - left, rect.height());
        };
        // What a checkpoint has saved of a lost attempt looks like any other work.
        const double kept = lost ? within(m_view.layout.savedUntil(bar.item)) : rect.right();
        const QRectF compute = part(std::min(within(ran.computeStart), kept), std::min(within(ran.computeEnd), kept));
        const QRectF wasted = part(kept, rect.right());
        paintBarPart(m_painter, part(rect.left(), compute.left()), BarPart::StageIn, colour);
        paintBarPart(m_painter, compute, BarPart::Compute, colour);
        paintBarPart(m_painter, part(compute.right(), kept), BarPart::StageOut, colour);
        if (lost) {
            const bool killed = m_view.layout.schedule().lossOf(bar.item).cause == Loss::VmDown;
            paintBarPart(m_painter, wasted, killed ? BarPart::Killed : BarPart::Failed, colour);
        }
        for (const Checkpoint& pause : m_marksCheckpoints ? checkpointsOn(bar) : std::span<const Checkpoint>()) {
            const double left = within(pause.start);
            const double right = std::min(std::max(within(pause.end), left + 2 * gap), rect.right());
            paintBarPart(m_painter, part(left, right), BarPart::Checkpoint, colour);
        }
        if (named && wasted.width() > compute.width())
            paintLabel(wasted.adjusted(0, 0, -lossMarkSize(wasted) - 3, 0), bar, colours().text);
        else if (named)
            paintLabel(compute, bar, inkOn(colour));
    }

    void paintLabel(const QRectF& rect, const Bar& bar, const QColor& ink)
    {
        if (rect.width() < 12)
            return;
        const QString id = qs(m_view.layout.problem().taskId(m_view.layout.taskOf(bar.item))).simplified();
        // A smaller name is better than none.
        for (const double size : {std::min<double>(rect.height(), m_fontSize), double{kLeastLabelSize}}) {
            const auto& [font, metrics] = fontOf(static_cast<int>(size));
            if (metrics.horizontalAdvance(id) + 3 > rect.width())
                continue;
            m_painter.setFont(font);
            m_painter.setPen(ink);
            return m_painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, id);
        }
    }

    const std::pair<QFont, QFontMetrics>& fontOf(int size)
    {
        if (!m_fonts.contains(size))
            m_fonts.try_emplace(size, fontForHeight(m_font, size), QFontMetrics(fontForHeight(m_font, size)));
        return m_fonts.at(size);
    }

    QPainter& m_painter;
    const GanttView& m_view;
    bool m_labels;
    double m_leastWidth;
    QFont m_font;
    int m_fontSize;
    QRgb m_lostInk;
    bool m_marksCheckpoints = false;
    std::map<int, std::pair<QFont, QFontMetrics>> m_fonts;
    std::vector<Whole> m_wholes;
    /// For each column of the lane in hand. Empty while it has no merged bars.
    std::vector<Merged> m_merged;
    /// The colours of its columns, if it is one row of many bars.
    std::vector<QRgb> m_row;
    double m_lastBoot = -kInfinity;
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
    case BarPart::Killed:
    case BarPart::Failed:
        paintLoss(painter, rect, part, colour);
        break;
    case BarPart::Checkpoint:
        // Dark only at the top, so that a name can be read across it.
        painter.fillRect(rect, mixed(colour, surface, 0.3));
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), std::clamp(0.25 * rect.height(),
                                                                                std::min(rect.height(), 4.0), 9.0))),
                         colours().text);
        break;
    case BarPart::Boot:
        hatch(colours().grid, mixed(colours().muted, surface, 0.3), Qt::Dense6Pattern);
        break;
    }
}

void paintBars(QPainter& painter, const GanttView& view, WithLabels withLabels)
{
    paintLeases(painter, view);
    paintDowntimes(painter, view);
    BarPainter(painter, view, withLabels).paint();
}

} // namespace cloudloom
