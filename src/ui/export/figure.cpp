#include "ui/export/figure.h"

#include "model/formats/input_file.h"
#include "model/formats/output_file.h"
#include "ui/charts/chart_stack.h"
#include "ui/common/theme.h"
#include "ui/editors/canvas/diagram_painter.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/export/figure_file.h"
#include "ui/export/recorder.h"

#include <QFileInfo>

namespace cloudloom {
namespace {

constexpr double kPointsPerMillimetre = 72 / 25.4;

QString endingOf(const std::string& path)
{
    return QFileInfo(qs(path)).suffix().toLower();
}

/// What a page holds above a caption.
constexpr double kTallestMm = 230;

QFont figureFont(const FigureStyle& style, int pixels, bool bold = false)
{
    QFont font(style.font);
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

int figureWidth(const FigureStyle& style)
{
    return qRound(style.millimetres.width() * kPointsPerMillimetre * kFontPixels / style.fontPoints);
}

Drawing recordFigure(const FigureStyle& style, const FigureFrame& frame, const PicturePainter& paint)
{
    const Theme::Paper paper;
    const Speaking speaking(*style.language);
    const int width = figureWidth(style);
    const double pixelsPerMm = width / style.millimetres.width();
    const QString note = style.note ? frame.note : QString();
    const QFont titleFont = figureFont(style, kFontPixels, true);
    const QFont noteFont = figureFont(style, kFontPixels - 1);
    constexpr int wrapped = Qt::AlignHCenter | Qt::TextWordWrap;
    const auto heightOf = [&](const QString& text, const QFont& font) {
        return text.isEmpty() ? 0 : QFontMetrics(font).boundingRect(0, 0, width - 4, 0, wrapped, text).height() + 3;
    };
    const int above = heightOf(style.title, titleFont);
    const int below = heightOf(note, noteFont);
    QSizeF millimetres = style.millimetres;
    if (!style.heightGiven && frame.height > 0)
        millimetres.rheight() = std::clamp(std::ceil((above + frame.height + below) / pixelsPerMm),
                                           frame.tight ? 1 : millimetres.height(), kTallestMm);
    Drawing drawing{millimetres * pixelsPerMm, millimetres};
    Recorder recorder(drawing, style.greyscale ? Tone::Greyscale : Tone::Colour);
    QCPPainter painter(&recorder);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    const int height = qFloor(drawing.size.height());
    const QRect room =
        QRect(0, 0, width, height).adjusted(0, std::min(above, height / 2), 0, -std::min(below, height / 3));
    painter.setPen(colours().text);
    painter.setFont(titleFont);
    painter.drawText(QRect(2, 2, width - 4, height), wrapped, style.title);
    painter.setFont(noteFont);
    painter.drawText(QRect(2, room.bottom() + 2, width - 4, height), wrapped, note);
    painter.translate(room.topLeft());
    paint(painter, room.size(), figureFont(style, kFontPixels));
    painter.end();
    return drawing;
}

Drawing drawFigure(Chart& chart, const FigureStyle& style, const FigureFrame& frame)
{
    Drawing drawing = recordFigure(style, frame, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
        chart.print(painter, size, font, style.captions);
    });
    chart.endPrinting();
    return drawing;
}

Drawing drawFigure(ChartStack& stack, const FigureStyle& style)
{
    const FigureFrame frame{.height = static_cast<double>(stack.wantedHeight(kLinePixels))};
    // A legend wraps to the figure's width, so a trial print measures what the last chart needs below its plot.
    int footer = 0;
    recordFigure(style, frame, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
        stack.reword();
        Chart& last = *stack.charts().back();
        last.print(painter, size, font, style.captions);
        footer = size.height() - last.axisRect()->bottom();
    });
    Drawing drawing = recordFigure(style, frame, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
        for (int index = 0; index < stack.charts().size(); ++index) {
            const QRect place = stack.placeOf(index, size, footer);
            Captions captions = style.captions;
            if (index + 1 < stack.charts().size())
                captions.xLabel.reset();
            painter.save();
            painter.translate(place.topLeft());
            stack.charts()[index]->print(painter, place.size(), font, captions);
            painter.restore();
        }
    });
    for (Chart* chart : stack.charts())
        chart->endPrinting();
    stack.reword();
    return drawing;
}

Drawing drawFigure(DiagramView& view, const FigureStyle& style)
{
    const Speaking speaking(*style.language);
    return drawFigure(view.reworded(), style);
}

Drawing drawFigure(Diagram diagram, const FigureStyle& style)
{
    diagram.route();
    const QRectF all = diagram.extent();
    // As tall as its width allows, but past the preset only to bring its words into sight.
    const double widthScale = std::min((figureWidth(style) - 4) / all.width(), 1.0);
    const double usual = figureWidth(style) * style.millimetres.height() / style.millimetres.width() - 4;
    const double legible = widthScale >= kTextScale ? all.height() * std::min(widthScale, 0.75) : 0;
    const FigureFrame frame{.height = std::clamp(usual, legible, all.height() * widthScale) + 3, .tight = true};
    return recordFigure(style, frame, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
        const QRectF room = QRectF({}, size).adjusted(2, 2, -2, -2);
        // At 1, the diagram's text has about the figure's font size.
        const double scale = std::min({room.width() / all.width(), room.height() / all.height(), 1.0});
        painter.translate(room.center());
        painter.scale(scale, scale);
        painter.translate(-all.center());
        painter.setFont(font);
        DiagramPainter(painter, all, scale).draw(diagram, {});
    });
}

std::optional<double> smallestText(const Drawing& drawing)
{
    const double pointsPerUnit = drawing.millimetres.width() * kPointsPerMillimetre / drawing.size.width();
    std::optional<double> smallest;
    for (const auto& mark : drawing.marks) {
        if (const auto* label = std::get_if<Drawing::Label>(&mark)) {
            const double points = label->font.pixelSize() * std::sqrt(label->place.determinant()) * pointsPerUnit;
            smallest = std::min(points, smallest.value_or(points));
        }
    }
    return smallest;
}

std::string writeDrawing(const Drawing& drawing, const FigureStyle& style, const std::string& path)
{
    const QString ending = endingOf(path);
    if (ending != "pdf" && ending != "svg" && ending != "png")
        throw InputError(
            Text::tr("%1: the name must end in .pdf, .svg or .png for a figure, or in .csv, .md or .tex for its data.")
                .arg(path));
    const FigureFile file = ending == "png" ? smallPngOf(drawing, style.pngDotsPerInch, style.given.contains("dpi"))
                                            : smallVectorOf(drawing, ending == "pdf" ? pdfOf : svgOf);
    writeFile(path, {file.bytes.data(), static_cast<std::size_t>(file.bytes.size())});
    return file.warning.empty() ? std::string() : path + ": " + file.warning;
}

bool asksForTable(const std::string& path)
{
    return QStringList{"csv", "md", "tex"}.contains(endingOf(path));
}

} // namespace cloudloom
