#pragma once

#include "ui/common/theme.h"
#include "ui/export/drawing.h"

#include <array>
#include <optional>

namespace cloudloom {

enum class Tone { Colour, Greyscale };

/// Adds marks to a drawing as they should print. In greyscale, what seriesColour() told apart is told apart by
/// shades, hatching and dashes.
class Inks {
public:
    Inks(Drawing& drawing, Tone tone) : m_drawing(drawing), m_grey(tone == Tone::Greyscale) {}

    void fill(const QPainterPath& shape, const QBrush& brush);
    void tile(const QPainterPath& tiles, const QColor& colour);
    /// `open` is a line, and not the outline of a shape. A pen with flat caps has chosen its own dashes, or none.
    void stroke(const QPainterPath& path, QPen pen, bool open);
    /// `box` is the room that the text takes.
    void label(Drawing::Label label, const QRectF& box);

private:
    void hatch(const QPainterPath& shape, Qt::BrushStyle pattern, const QColor& colour, double spacing);
    QColor shadeOf(const QColor& colour);
    /// Which of the grey inks stands for a series' colour.
    std::optional<int> categoryOf(const QColor& colour);

    Drawing& m_drawing;
    bool m_grey;
    /// The colour that each grey ink stands for, or 0.
    std::array<QRgb, kCategoryColours> m_categories{};
    /// The latest category's fill, on which text needs a ground of its own.
    QRectF m_patterned;
};

} // namespace cloudloom
