#include "ui/hosts/host_painter.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/label_font.h"
#include "ui/hosts/host_style.h"

#include <QFontMetrics>
#include <QPainter>

namespace cloudloom {
namespace {

constexpr int kNamePadding = 6;

std::span<const std::pair<double, double>> overloadsBetween(const HostLane& lane, double from, double to)
{
    using Overload = std::pair<double, double>;
    const auto first = std::ranges::upper_bound(lane.overloads, from, {}, &Overload::second);
    return {first, std::ranges::lower_bound(first, lane.overloads.end(), to, {}, &Overload::first)};
}

QRectF overloadMark(const HostView& view, const HostLane& lane, const std::pair<double, double>& overload)
{
    const QRectF row = view.laneRect(lane);
    const QRectF exact(QPointF(view.x(overload.first), row.top()), QPointF(view.x(overload.second), row.bottom()));
    QRectF mark({}, exact.size().expandedTo(view.leastOverload));
    mark.moveCenter(exact.center());
    // An overload at the very start or end keeps its whole mark.
    if (mark.size() != exact.size())
        mark.moveLeft(std::min(std::max(mark.left(), view.x(0)), view.x(view.timeline.duration()) - mark.width()));
    return mark;
}

/// Gives each pixel the lane's mean load over the time for which it is on there.
void fillRow(std::span<QRgb> pixels, const HostLane& lane, const HostView& view, const QRgb* inks)
{
    const double perPixel = (view.to - view.from) / static_cast<double>(pixels.size());
    const LoadSpan* span = lane.spans.data() + lane.spanAt(view.from);
    const LoadSpan* const last = &lane.spans.back();
    double time = view.from;
    for (QRgb& pixel : pixels) {
        const double end = time + perPixel;
        double on = 0;
        double load = 0;
        while (span != last && time < end) {
            const double until = std::min(span[1].from, end);
            if (span->on) {
                on += until - time;
                load += (until - time) * span->utilisation;
            }
            time = until;
            if (until == span[1].from)
                ++span;
        }
        time = end;
        pixel = on > 0 ? inks[loadBand(load / on)] : 0;
    }
}

void markOverloads(QImage& image, const HostView& view)
{
    const double across = image.width() / view.rect.width();
    const double down = image.height() / view.rect.height();
    const QRgb ink = overloadColour().rgb();
    for (const HostLane& lane : view.timeline.lanesBetween(view.top, view.bottom)) {
        for (const auto& overload : overloadsBetween(lane, view.from, view.to)) {
            const QRectF mark = overloadMark(view, lane, overload).translated(-view.rect.topLeft());
            const QRect pixels = QRect(QPoint(qRound(mark.left() * across), qRound(mark.top() * down)),
                                       QPoint(qRound(mark.right() * across) - 1, qRound(mark.bottom() * down) - 1)) &
                                 image.rect();
            for (int y = pixels.top(); y <= pixels.bottom(); ++y)
                std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + pixels.left(), pixels.width(), ink);
        }
    }
}

} // namespace

QRectF HostView::laneRect(const HostLane& lane) const
{
    return {QPointF(rect.left(), y(lane.top)), QPointF(rect.right(), y(lane.top + lane.height))};
}

QPointF HostView::pointOf(int host, double time) const
{
    const HostLane* lane = timeline.laneOf(host);
    // A host that holds a VM for no time at all has no lane.
    return {x(time), std::clamp(y(lane ? lane->top + lane->height / 2 : timeline.height()), -1e6, 1e6)};
}

std::vector<const Migration*> HostView::migrations() const
{
    constexpr std::size_t most = 60;
    std::vector<const Migration*> moves = timeline.migrationsBetween(from, to, most + 1);
    if (moves.size() > most)
        moves.clear();
    return moves;
}

void paintLoads(QPainter& painter, const HostView& view)
{
    // A figure traces the pixels into rectangles, so the size of its file is bounded too.
    const double scale = Theme::instance().onPaper() ? 2 : painter.device()->devicePixelRatioF();
    QImage image((view.rect.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    std::array<QRgb, kLoadBands> inks{};
    for (int band = 0; band < kLoadBands; ++band)
        inks[band] = loadColour(band).rgb();
    const double perRow = (view.bottom - view.top) / image.height();
    const HostLane* above = nullptr;
    for (int y = 0; y < image.height(); ++y) {
        // Of lanes that share a row of pixels, the one in its middle stands for all.
        const HostLane* lane = view.timeline.laneAt(view.top + (y + 0.5) * perRow);
        const bool gap = lane != above && above && lane && lane->height / perRow >= 6 * scale;
        if (!lane || gap) {
            above = nullptr;
            continue;
        }
        if (lane == above)
            std::copy_n(image.constScanLine(y - 1), image.bytesPerLine(), image.scanLine(y));
        else
            fillRow({reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<std::size_t>(image.width())}, *lane, view,
                    inks.data());
        above = lane;
    }
    markOverloads(image, view);
    painter.drawImage(view.rect, image);
}

std::pair<const HostLane*, double> overloadAt(const HostView& view, const QPointF& point)
{
    const auto timeAt = [&](double x) {
        return view.from + (x - view.rect.left()) / view.rect.width() * (view.to - view.from);
    };
    const auto heightAt = [&](double y) {
        return view.top + (y - view.rect.top()) / view.rect.height() * (view.bottom - view.top);
    };
    constexpr double reach = 3;
    for (const HostLane& lane : view.timeline.lanesBetween(heightAt(point.y() - reach), heightAt(point.y() + reach))) {
        for (const auto& overload : overloadsBetween(lane, timeAt(point.x() - reach), timeAt(point.x() + reach))) {
            if (!overloadMark(view, lane, overload).adjusted(-1, 0, 1, 0).contains(point))
                continue;
            const double time = timeAt(point.x());
            const bool inside = overload.first <= time && time < overload.second;
            return {&lane, inside ? time : (overload.first + overload.second) / 2};
        }
    }
    return {nullptr, 0};
}

int hostNamesWidth(const HostTimeline& timeline, const QFontMetrics& metrics)
{
    // Of all hosts, so that runs of one scenario line up. A group's last member has its longest name.
    int widest = 0;
    for (int host = 0; host < timeline.hostCount(); ++host) {
        if (const HostInfo& info = timeline.host(host); info.member + 1 == memberCount(*info.spec))
            widest = std::max(widest, metrics.horizontalAdvance(qs(info.id())));
    }
    return std::min(widest + 2, 16 * metrics.horizontalAdvance('0')) + 2 * kNamePadding;
}

void paintHostNames(QPainter& painter, const HostView& view, int width)
{
    // Smaller type, where that lets every lane be named.
    const double pitch = view.y(1) - view.y(0);
    const bool all = pitch >= kLeastLabelSize;
    if (all)
        painter.setFont(fontForHeight(painter.font(), pitch - 1));
    const QFontMetrics metrics = painter.fontMetrics();
    const double reach = all ? kLeastLabelSize / 2.0 - 0.1 : 0.6 * metrics.height();
    double free = view.rect.top() - (all ? 0 : reach);
    for (const HostLane& lane : view.timeline.lanesBetween(view.top, view.bottom)) {
        const QRectF seen = view.laneRect(lane).intersected(view.rect);
        const double y = seen.center().y();
        if (seen.isEmpty() || y - reach < free || y + reach > view.rect.bottom() + 1)
            continue;
        const QRectF line(view.rect.left() - width + kNamePadding, y - metrics.height() / 2.0, width - 2 * kNamePadding,
                          metrics.height());
        painter.setPen(lane.secondsOn > 0 ? colours().text : colours().muted);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                         metrics.elidedText(qs(view.timeline.host(lane.host).id()).simplified(), Qt::ElideMiddle,
                                            qCeil(line.width()) + 1));
        if (!all)
            painter.fillRect(QRectF(view.rect.left() - 4, std::floor(y), 4, 1), colours().muted);
        free = y + reach;
    }
}

void paintMigrationArrow(QPainter& painter, const QLineF& line)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintArrow(painter, line, QPen(migrationColour(), 1.4));
    painter.restore();
}

void paintTrail(QPainter& painter, const QPolygonF& line)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, line.size() < 200);
    for (const auto& [ink, width] : {std::pair(colours().surface, 3.6), std::pair(colours().text, 1.8)}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
        // One long, jagged line would take Qt far longer.
        for (qsizetype at = 1; at < line.size(); ++at)
            painter.drawLine(line[at - 1], line[at]);
    }
    painter.restore();
}

QPolygonF trailOf(const HostView& view, int vm)
{
    QPolygonF line;
    const std::span<const Stay> stays = view.timeline.staysOf(vm);
    for (std::size_t at = 0; at < stays.size(); ++at) {
        const Stay& stay = stays[at];
        const bool last = at + 1 == stays.size();
        if (stay.arriving <= view.to && (last || stays[at + 1].from >= view.from))
            line << view.pointOf(stay.host, stay.from)
                 << view.pointOf(stay.host, last ? stay.until : stays[at + 1].arriving);
    }
    return line;
}

} // namespace cloudloom
