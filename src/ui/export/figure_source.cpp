#include "ui/export/figure_source.h"

#include "engine/experiment/experiment.h"
#include "ui/charts/chart_stack.h"
#include "ui/editors/canvas/diagram_view.h"

#include <QPointer>

namespace cloudloom {
namespace {

/// The widget may go while its figure is being set up.
class WidgetFigure : public FigureSource {
public:
    explicit WidgetFigure(QWidget* widget) : m_widget(widget), m_name(widget->accessibleName()) {}

    QString name() const override { return m_name; }

protected:
    template <class Widget>
    Widget& shown() const
    {
        if (!m_widget)
            throw InputError(Text::tr("This chart is no longer shown."));
        return *static_cast<Widget*>(m_widget.data());
    }

private:
    QPointer<QWidget> m_widget;
    QString m_name;
};

class ChartFigure final : public WidgetFigure {
public:
    using WidgetFigure::WidgetFigure;

    FigureTraits traits(const FigureStyle& style) override
    {
        auto& chart = shown<Chart>();
        return chart.inLanguage(*style.language, [&] { return traitsOf(chart, style); });
    }

    Drawing draw(const FigureStyle& style) override { return drawFigure(shown<Chart>(), style); }

    std::function<ReportTable()> tableLater(const FigureStyle& style) override
    {
        auto& chart = shown<Chart>();
        return chart.inLanguage(*style.language, [&] { return chart.tableLater(); });
    }
};

class StackFigure final : public WidgetFigure {
public:
    using WidgetFigure::WidgetFigure;

    FigureTraits traits(const FigureStyle& style) override
    {
        if (shown<ChartStack>().charts().isEmpty())
            throw InputError(Text::tr("This chart is no longer shown."));
        Chart& last = *shown<ChartStack>().charts().back();
        FigureTraits traits = last.inLanguage(*style.language, [&] { return traitsOf(last, style); });
        traits.hasTable = false;
        return traits;
    }

    Drawing draw(const FigureStyle& style) override { return drawFigure(shown<ChartStack>(), style); }
};

class CanvasFigure final : public WidgetFigure {
public:
    using WidgetFigure::WidgetFigure;

    FigureTraits traits(const FigureStyle&) override { return {}; }
    Drawing draw(const FigureStyle& style) override { return drawFigure(shown<DiagramView>(), style); }

    QString advice(const Drawing& drawing) const override
    {
        constexpr double legiblePoints = 5;
        const auto points = smallestText(drawing);
        if (!points)
            return qs(Text::tr("At this size there is no room for the names. A larger figure shows them."));
        if (*points >= legiblePoints)
            return {};
        return qs(Text::tr("The smallest text is %1 pt. To make it easier to read, use a larger figure or move the "
                           "shapes closer together."))
            .arg(numberText(*points, 2));
    }
};

} // namespace

bool FigureTraits::takes(const std::string& setting) const
{
    static const std::set<std::string> common{"width", "height", "font", "font-size", "title", "greyscale", "dpi"};
    return common.contains(setting) || settings.contains(setting);
}

FigureSources figuresOf(QWidget* widget)
{
    if (!widget)
        return {};
    if (auto* maker = dynamic_cast<FigureMaker*>(widget))
        return maker->figures();
    FigureSources sources;
    if (qobject_cast<Chart*>(widget))
        sources.push_back(std::make_unique<ChartFigure>(widget));
    else if (qobject_cast<ChartStack*>(widget))
        sources.push_back(std::make_unique<StackFigure>(widget));
    else
        sources.push_back(std::make_unique<CanvasFigure>(widget));
    return sources;
}

FigureTraits traitsOf(const Chart& chart, const FigureStyle& style)
{
    FigureTraits traits{.settings = {"x-label", "y-label", "legend", "names"},
                        .xLabel = (chart.xAxis->visible() ? chart.xAxis : chart.xAxis2)->label(),
                        .yLabel = chart.yAxis->label(),
                        .names = chart.legendNames(),
                        .hasTable = true};
    if (!chart.xAxis->visible() && !chart.xAxis2->visible() && !chart.yAxis->visible())
        std::erase_if(traits.settings, [](const std::string& setting) { return setting.ends_with("-label"); });
    for (const QCPAxis* axis : {chart.xAxis, chart.yAxis}) {
        const std::string letter = axis == chart.xAxis ? "x" : "y";
        if (Chart::takesRange(axis))
            traits.settings.insert(letter + "-range");
        if (Chart::takesLogarithm(axis))
            traits.settings.insert(letter + "-scale");
        if (chart.isTimeAxis(axis))
            traits.settings.insert("time-unit");
        const AxisScale& scale = axis == chart.xAxis ? style.captions.xScale : style.captions.yScale;
        if (const QString cause = chart.objectionTo(scale, axis, style.captions); !cause.isEmpty())
            traits.objection =
                qs(letter + (scale.logarithmic && !Chart::takesLogarithm(axis) ? "-scale: " : "-range: ")) + cause;
    }
    return traits;
}

Names writeFigure(FigureSource& source, const FigureStyle& style, const std::string& path)
{
    const FigureTraits traits = source.traits(style);
    if (!traits.objection.isEmpty())
        throw InputError(traits.objection.toStdString());
    // The others change no value that is drawn, so a script may give them to every chart alike.
    const Arguments changed = changedArguments(style.parameters(), style.given);
    for (const char* key :
         {"panels", "measures", "relative-to", "orientation", "x-scale", "x-range", "y-scale", "y-range"}) {
        if (changed.contains(key) && !traits.takes(key))
            throw InputError(Text::tr("This chart does not have the setting %1.").arg(key));
    }
    if (asksForTable(path)) {
        if (!traits.hasTable)
            throw InputError(
                Text::tr("%1: this figure has no table of data. Name a .pdf, .svg or .png file.").arg(path));
        writeTable(source.tableLater(style)(), path);
        return {};
    }
    const Drawing drawing = source.draw(style);
    Names warnings{source.advice(drawing).toStdString(), writeDrawing(drawing, style, path)};
    std::erase(warnings, "");
    return warnings;
}

} // namespace cloudloom
