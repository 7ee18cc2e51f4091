#include "ui/charts/series_style.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"

#include <QPainterPath>
#include <QVector>

#include <iterator>

namespace cloudloom {
namespace {

constexpr int kDashPatterns = 7;

/// The place in this list is the colour. Those that are most often compared have the ones that differ most.
int ownColourOf(const std::string& id)
{
    static const QStringList ids =
        QString("heft ga pso cpop min-min max-min peft round-robin fifo loom random annealing aco nsga2 mct easy ga-mr "
                "sufferage exact met sjf conservative greedy pso-heuristic locality-greedy workqueue wqr best-fit "
                "cluster-ga graph-cut sla-next-fit one-per-vm as-assigned by-hand ic-pcp moheft prolis")
            .split(' ');
    return static_cast<int>(ids.indexOf(qs(id).toLower()));
}

/// Takes the first from `wanted` on that is free. Once all are taken, all are free again.
int takeFree(std::vector<bool>& taken, int wanted)
{
    const int count = static_cast<int>(taken.size());
    if (std::ranges::count(taken, false) == 0)
        taken.assign(count, false);
    int place = wanted % count;
    while (taken[place])
        place = (place + 1) % count;
    taken[place] = true;
    return place;
}

/// Six units across, as QCustomPlot expects.
QPainterPath markerPath(int shape)
{
    struct Outline {
        int corners;
        double degrees;
        double radius;
        /// Of the corners in between, for a star.
        double innerRadius = 0;
    };
    constexpr std::array<Outline, kMarkerShapes - 1> outlines{{{4, 45, 3.7},
                                                               {3, -90, 4},
                                                               {4, 0, 3.8},
                                                               {3, 90, 4},
                                                               {5, -90, 4.4, 1.9},
                                                               {3, 0, 4},
                                                               {4, 45, 4.6, 1.5},
                                                               {3, 180, 4},
                                                               {4, 0, 4.6, 1.5}}};
    QPainterPath path;
    if (shape == 0) {
        path.addEllipse(QPointF(), 3, 3);
        return path;
    }
    const Outline& outline = outlines[shape - 1];
    QPolygonF points;
    for (int corner = 0; corner < 2 * outline.corners; ++corner) {
        if (const double radius = corner % 2 == 0 ? outline.radius : outline.innerRadius; radius > 0)
            points << QLineF::fromPolar(radius, -outline.degrees - 180.0 * corner / outline.corners).p2();
    }
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

class MarkedLine final : public QCPGraph {
public:
    /// `phase` is from 0 to 1.
    MarkedLine(QCustomPlot& chart, double phase) : QCPGraph(chart.xAxis, chart.yAxis), m_phase(phase) {}

protected:
    void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& own, const QCPScatterStyle& style) const override
    {
        constexpr int markers = 4;
        const QRect room = keyAxis()->axisRect()->rect();
        QVector<QPointF> points;
        for (int marker = 0; marker < markers; ++marker) {
            const double x = room.left() + room.width() * (marker + m_phase) / markers;
            const auto after = data()->findEnd(keyAxis()->pixelToCoord(x), false);
            if (after != data()->constBegin() && after != data()->constEnd())
                points << QPointF(x, valueAxis()->coordToPixel(std::prev(after)->value));
        }
        QCPGraph::drawScatterPlot(painter, points.isEmpty() ? own : points, style);
    }

private:
    double m_phase;
};

} // namespace

QColor seriesColour(int index)
{
    // Each lies as far as it can from those before it, at a lightness that shows on white and on the dark theme.
    static constexpr std::array<QRgb, kSeriesColours - kCategoryColours> more{
        0x186808, 0xb80838, 0x286868, 0x78c868, 0xe888f8, 0x0858c8, 0x785878, 0xf85878, 0xc8b888, 0x686818,
        0x0898a8, 0xe8a8a8, 0x089838, 0xb8a8d8, 0x983858, 0x688868, 0x38c8c8, 0x984808, 0xa87808, 0xc85848,
        0x8858c8, 0x88b898, 0x0888f8, 0xd83888, 0xe8a858, 0x485898, 0x68a8f8, 0x588808};
    index %= kSeriesColours;
    return index < kCategoryColours ? categoryColour(index) : QColor(more[index - kCategoryColours]);
}

QPen SeriesStyle::pen(double width) const
{
    static const std::array<QList<qreal>, kDashPatterns - 1> patterns{
        {{4, 1.6}, {1, 1.2}, {5, 1.2, 1, 1.2}, {9, 2}, {4, 1, 1, 1, 1, 1}, {2.2, 2.6}}};
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    if (dashes > 0)
        pen.setDashPattern(patterns[dashes - 1]);
    return pen;
}

QCPScatterStyle SeriesStyle::marker(double size) const
{
    return {markerPath(shape), QPen(colours().text, 0.4), colour, size};
}

QCPScatterStyle SeriesStyle::hollowMarker(double size) const
{
    return {markerPath(shape), QPen(colour, 1, Qt::SolidLine, Qt::FlatCap), colours().surface, size};
}

std::vector<SeriesStyle> algorithmStyles(const Names& ids)
{
    std::vector<bool> colourTaken(kSeriesColours);
    std::vector<bool> shapeTaken(kMarkerShapes);
    std::vector<bool> dashesTaken(kDashPatterns);
    std::vector<SeriesStyle> styles(ids.size());
    const auto styleAt = [&](int wanted) {
        const int place = takeFree(colourTaken, wanted);
        return SeriesStyle{seriesColour(place), takeFree(shapeTaken, place), takeFree(dashesTaken, place)};
    };
    std::vector<std::pair<int, std::size_t>> owners;
    owners.reserve(ids.size());
    for (std::size_t index = 0; index < ids.size(); ++index)
        owners.emplace_back(ownColourOf(ids[index]), index);
    // In the order of the colours, so that the order in which they are listed changes nothing.
    std::ranges::sort(owners);
    for (const auto& [own, index] : owners) {
        if (own >= 0 && !colourTaken[own])
            styles[index] = styleAt(own);
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        // By the name, so that it tends to have the same colour among other algorithms too.
        if (!styles[index].colour.isValid())
            styles[index] = styleAt(qChecksum(qs(ids[index]).toLower().toUtf8()) % kCategoryColours);
    }
    return styles;
}

QCPGraph* addMarkedLine(QCustomPlot& chart, const QString& name, const SeriesStyle& style, int index, int count)
{
    auto* line = new MarkedLine(chart, (index + 0.5) / count);
    line->setName(name);
    line->setLineStyle(QCPGraph::lsStepLeft);
    line->setPen(style.pen(1.6));
    line->setScatterStyle(style.marker(6));
    line->addToLegend();
    return line;
}

} // namespace cloudloom
