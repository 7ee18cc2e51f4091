#include "ui/export/figure.h"

#include "model/base/registry.h"
#include "model/formats/input_file.h"
#include "model/formats/output_file.h"
#include "ui/charts/chart_stack.h"
#include "ui/common/theme.h"
#include "ui/editors/canvas/diagram_painter.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/export/recorder.h"

namespace cloudloom {
namespace {

/// Charts are laid out for text of about this many pixels. A figure keeps that, and scales the whole to its font.
constexpr int kFontPixels = 12;
constexpr double kPointsPerMillimetre = 72 / 25.4;

QString endingOf(const std::string& path)
{
    return QFileInfo(qs(path)).suffix().toLower();
}

Drawing record(const FigureStyle& style, const std::function<void(QCPPainter&, const QSize&, const QFont&)>& paint)
{
    const Theme::Paper paper;
    const Speaking speaking(*style.language);
    const double width = std::round(style.millimetres.width() * kPointsPerMillimetre * kFontPixels / style.fontPoints);
    Drawing drawing{style.millimetres * (width / style.millimetres.width()), style.millimetres};
    QFont font(style.font);
    font.setPixelSize(kFontPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    {
        Recorder recorder(drawing, style.greyscale ? Tone::Greyscale : Tone::Colour);
        QCPPainter painter(&recorder);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
        QRect room(0, 0, qRound(width), qFloor(drawing.size.height()));
        if (!style.title.isEmpty()) {
            QFont bold = font;
            bold.setBold(true);
            painter.setFont(bold);
            painter.setPen(colours().text);
            QRect taken;
            painter.drawText(room.adjusted(2, 2, -2, 0), Qt::AlignHCenter | Qt::TextWordWrap, style.title, &taken);
            room.setTop(std::min(taken.bottom() + 2, room.height() / 2));
        }
        painter.translate(room.topLeft());
        paint(painter, room.size(), font);
    }
    return drawing;
}

} // namespace

const std::vector<FigurePreset>& figurePresets()
{
    // Liberation's letters have the widths of Times and Arial.
    static const std::vector<FigurePreset> all{
        {"ieee-column", Text::tr("IEEE, one column"), 88.9, 60, "Liberation Serif", 8},
        {"ieee-page", Text::tr("IEEE, page width"), 182, 72, "Liberation Serif", 8},
        {"acm", Text::tr("ACM, one column"), 84.7, 57, "Liberation Serif", 8},
        {"elsevier", Text::tr("Elsevier, one column"), 90, 60, "Liberation Sans", 7},
        {"slide", Text::tr("Slide, 16:9"), 254, 142.9, "Liberation Sans", 16}};
    return all;
}

const FigurePreset& findFigurePreset(std::string_view id)
{
    return findById(figurePresets(), id, Text::tr("Unknown preset %1. The presets are: %2."));
}

FigureStyle::FigureStyle(const FigurePreset& preset)
    : millimetres(preset.widthMm, preset.heightMm), font(qs(preset.font)), fontPoints(preset.fontPoints)
{
}

std::vector<Parameter> FigureStyle::parameters() const
{
    const auto number = [](const char* key, Text label, Text unit, double least, double most, double value) {
        return Parameter{{key, label, FieldKind::Number, unit, least, most}, value};
    };
    const auto text = [](const char* key, Text label, const QString& value) {
        return Parameter{{key, label, FieldKind::Text}, value.toStdString()};
    };
    std::vector<Choice> units{{"auto", Text::tr("As suits the range")}};
    for (const NamedTimeUnit& unit : timeUnits())
        units.push_back({unit.id, unit.symbol});
    return {number("width", Text::tr("Width"), Text::tr("mm"), 30, 420, millimetres.width()),
            number("height", Text::tr("Height"), Text::tr("mm"), 20, 420, millimetres.height()),
            text("font", Text::tr("Font"), font),
            number("font-size", Text::tr("Font size"), Text::tr("pt"), 5, 40, fontPoints),
            text("title", Text::tr("Title"), title),
            text("x-label", Text::tr("X label"), captions.xLabel.value_or("")),
            text("y-label", Text::tr("Y label"), captions.yLabel.value_or("")),
            {{.key = "time-unit", .label = Text::tr("Time unit"), .kind = FieldKind::Choice, .choices = units},
             std::string("auto")},
            {{"greyscale", Text::tr("Greyscale"), FieldKind::Flag}, greyscale},
            number("dpi", Text::tr("PNG resolution"), Text::tr("dpi"), 50, 1200, pngDotsPerInch),
            {{"legend", Text::tr("Legend"), FieldKind::Flag}, captions.legend}};
}

void FigureStyle::apply(const Arguments& arguments)
{
    const Arguments all = resolveArguments(parameters(), arguments);
    const auto number = [&](const char* key) { return std::get<double>(all.at(key)); };
    const auto text = [&](const char* key) { return qs(std::get<std::string>(all.at(key))); };
    // An empty label leaves the chart's own.
    const auto label = [&](const char* key) { return text(key).isEmpty() ? std::nullopt : std::optional(text(key)); };
    millimetres = {number("width"), number("height")};
    font = text("font");
    fontPoints = number("font-size");
    title = text("title");
    greyscale = std::get<bool>(all.at("greyscale"));
    pngDotsPerInch = number("dpi");
    captions.xLabel = label("x-label");
    captions.yLabel = label("y-label");
    captions.legend = std::get<bool>(all.at("legend"));
    captions.timeUnit.reset();
    for (const NamedTimeUnit& unit : timeUnits()) {
        const Speaking speaking(*language);
        if (qs(unit.id) == text("time-unit"))
            captions.timeUnit = {unit.seconds, qs(unit.symbol)};
    }
    if (arguments.contains("font") && !QFontDatabase::families().contains(font, Qt::CaseInsensitive))
        throw InputError(Text::tr("No font named %1 is installed.").arg(excerpt(font.toStdString())));
}

Drawing drawFigure(Chart& chart, const FigureStyle& style)
{
    Drawing drawing = record(style, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
        chart.print(painter, size, font, style.captions);
    });
    chart.endPrinting();
    return drawing;
}

Drawing drawFigure(ChartStack& stack, const FigureStyle& style)
{
    // A legend wraps to the figure's width, so a trial print measures what the last chart needs below its plot.
    int footer = 0;
    record(style, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
        stack.reword();
        Chart& last = *stack.charts().back();
        last.print(painter, size, font, style.captions);
        footer = size.height() - last.axisRect()->bottom();
    });
    Drawing drawing = record(style, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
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
    const Diagram diagram = view.reworded();
    QRectF all = diagram.bounds();
    for (const Connector& connector : diagram.connectors)
        all |= connector.path.boundingRect() | connector.labelRect();
    // The sheets of a group stick out.
    all.adjust(-8, -8, 8, 8);
    return record(style, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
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

void writeDrawing(const Drawing& drawing, const FigureStyle& style, const std::string& path)
{
    const QString ending = endingOf(path);
    if (ending != "pdf" && ending != "svg" && ending != "png")
        throw InputError(
            Text::tr("%1: the name must end in .pdf, .svg or .png for a figure, or in .csv, .md or .tex for its data.")
                .arg(path));
    const QByteArray bytes =
        ending == "pdf" ? pdfOf(drawing) : (ending == "svg" ? svgOf(drawing) : pngOf(drawing, style.pngDotsPerInch));
    writeFile(path, {bytes.data(), static_cast<std::size_t>(bytes.size())});
}

bool asksForTable(const std::string& path)
{
    return QStringList{"csv", "md", "tex"}.contains(endingOf(path));
}

void writeFigure(Chart& chart, const FigureStyle& style, const std::string& path)
{
    if (asksForTable(path))
        writeTable(chart.table(), path);
    else
        writeDrawing(drawFigure(chart, style), style, path);
}

} // namespace cloudloom
