#include "ui/export/inks.h"

#include "ui/charts/series_style.h"
#include "ui/export/geometry.h"

namespace cloudloom {
namespace {

struct GreyInk {
    int shade;
    Qt::BrushStyle pattern;
};

/// Shades alone tell the first few apart, for marks that are too small to hatch.
constexpr std::array<GreyInk, kCategoryColours> kGreyInks{{{205, Qt::NoBrush},
                                                           {120, Qt::BDiagPattern},
                                                           {238, Qt::Dense6Pattern},
                                                           {60, Qt::NoBrush},
                                                           {175, Qt::FDiagPattern},
                                                           {225, Qt::DiagCrossPattern},
                                                           {95, Qt::Dense6Pattern},
                                                           {238, Qt::HorPattern},
                                                           {225, Qt::BDiagPattern},
                                                           {190, Qt::CrossPattern},
                                                           {40, Qt::FDiagPattern},
                                                           {135, Qt::HorPattern}}};

} // namespace

std::optional<int> Inks::categoryOf(const QColor& colour)
{
    if (const auto known = std::ranges::find(m_categories, colour.rgb()); known != m_categories.end())
        return static_cast<int>(known - m_categories.begin());
    for (int index = 0; index < kSeriesColours; ++index) {
        if (seriesColour(index).rgb() != colour.rgb())
            continue;
        // There are more colours than inks. One whose own ink is in use takes the next that is free.
        for (int step = 0; step < kCategoryColours; ++step) {
            if (QRgb& holder = m_categories[(index + step) % kCategoryColours]; holder == 0) {
                holder = colour.rgb();
                return (index + step) % kCategoryColours;
            }
        }
        return index % kCategoryColours;
    }
    return std::nullopt;
}

QColor Inks::shadeOf(const QColor& colour)
{
    if (!m_grey)
        return colour;
    // A pale shade would vanish in a wash.
    const auto category = colour.alpha() > 200 ? categoryOf(colour) : std::nullopt;
    const int shade = category ? kGreyInks[*category].shade : qGray(colour.rgb());
    return {shade, shade, shade, colour.alpha()};
}

void Inks::fill(const QPainterPath& shape, const QBrush& brush)
{
    const QColor colour = brush.gradient() ? brush.gradient()->stops().front().second : brush.color();
    if (shape.isEmpty() || colour.alpha() == 0)
        return;
    if (brush.style() >= Qt::Dense1Pattern && brush.style() <= Qt::DiagCrossPattern)
        return hatch(shape, brush.style(), m_grey ? QColor(Qt::black) : colour, m_grey ? 2.4 : 4);
    m_drawing.marks.emplace_back(Drawing::Fill{shape, shadeOf(colour)});
    const auto category = m_grey && colour.alpha() > 200 ? categoryOf(colour) : std::nullopt;
    if (!category)
        return;
    m_patterned = shape.boundingRect();
    if (std::min(m_patterned.width(), m_patterned.height()) >= 3 &&
        std::max(m_patterned.width(), m_patterned.height()) >= 9)
        hatch(shape, kGreyInks[*category].pattern, kGreyInks[*category].shade > 150 ? Qt::black : Qt::white, 4.5);
    m_drawing.marks.emplace_back(
        Drawing::Stroke{shape, QPen(Qt::black, 0.4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)});
}

void Inks::hatch(const QPainterPath& shape, Qt::BrushStyle pattern, const QColor& colour, double spacing)
{
    static const std::map<Qt::BrushStyle, std::vector<double>> angles{{Qt::NoBrush, {}},
                                                                      {Qt::HorPattern, {0}},
                                                                      {Qt::VerPattern, {90}},
                                                                      {Qt::CrossPattern, {0, 90}},
                                                                      {Qt::BDiagPattern, {45}},
                                                                      {Qt::FDiagPattern, {-45}},
                                                                      {Qt::DiagCrossPattern, {45, -45}}};
    const bool dots = !angles.contains(pattern);
    QPen pen(colour, dots ? 0.9 : 0.5, Qt::SolidLine, Qt::FlatCap);
    if (dots)
        pen.setDashPattern({1, 3});
    for (const double degrees : dots ? std::vector<double>{45} : angles.at(pattern))
        m_drawing.marks.emplace_back(Drawing::Stroke{hatchOf(shape, degrees, dots ? 3.4 : spacing), pen});
}

void Inks::tile(const QPainterPath& tiles, const QColor& colour)
{
    m_drawing.marks.emplace_back(Drawing::Fill{tiles, shadeOf(colour), true});
}

void Inks::stroke(const QPainterPath& path, QPen pen, bool open)
{
    if (path.isEmpty() || pen.color().alpha() == 0)
        return;
    const auto category = m_grey ? categoryOf(pen.color()) : std::nullopt;
    if (category && open && pen.style() == Qt::SolidLine && pen.capStyle() != Qt::FlatCap && *category % 6 > 0) {
        static const std::array<QList<qreal>, 5> dashes{
            {{1.2, 1.6}, {3.6, 2}, {6, 1.6, 1, 1.6}, {8, 2.4}, {6, 1.4, 1, 1.4, 1, 1.4}}};
        pen.setDashPattern(dashes[*category % 6 - 1]);
        pen.setCapStyle(Qt::FlatCap);
    }
    pen.setColor(category ? QColor(*category < 6 ? Qt::black : Qt::darkGray) : shadeOf(pen.color()));
    m_drawing.marks.emplace_back(Drawing::Stroke{path, pen});
}

void Inks::label(Drawing::Label label, const QRectF& box)
{
    if (m_grey && m_patterned.contains(box.center())) {
        QPainterPath ground;
        ground.addRect(box.adjusted(-1, 1, 1, -1).intersected(m_patterned.adjusted(0.5, 0.5, -0.5, -0.5)));
        m_drawing.marks.emplace_back(Drawing::Fill{ground, Qt::white});
        label.colour = Qt::black;
    } else if (m_grey) {
        label.colour = categoryOf(label.colour) ? QColor(Qt::black) : shadeOf(label.colour);
    }
    m_drawing.marks.emplace_back(std::move(label));
}

} // namespace cloudloom
