#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QPen>

#include <variant>
#include <vector>

namespace cloudloom {

/// A figure as plain shapes and text, with no clipping, patterns or bitmaps left, so that PDF, SVG and PNG agree.
/// It is a value, and may be written out on any thread.
struct Drawing {
    struct Fill {
        QPainterPath path;
        QColor colour;
        /// Touches other fills, with which smoothed edges would show a seam.
        bool tiled = false;
    };
    struct Stroke {
        QPainterPath path;
        QPen pen;
    };
    struct Label {
        QString text;
        QFont font;
        QColor colour;
        /// The start of the baseline is the origin.
        QTransform place;
    };

    /// In the units of the shapes, and on paper.
    QSizeF size;
    QSizeF millimetres;
    std::vector<std::variant<Fill, Stroke, Label>> marks;
    /// Lies under the marks. It is null, unless it stands for shapes that would make too large a file.
    QImage backdrop;
};

QImage imageOf(const Drawing& drawing, double dotsPerInch);
QByteArray pngOf(const QImage& image);
QByteArray pdfOf(const Drawing& drawing);
QByteArray svgOf(const Drawing& drawing);

} // namespace cloudloom
