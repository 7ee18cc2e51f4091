#include "ui/export/figure_style.h"

#include "model/base/registry.h"

#include <QFontDatabase>

namespace cloudloom {
namespace {

/// From the settings x-scale and x-range, or those of y.
AxisScale axisScaleOf(const Arguments& settings, const std::string& axis)
{
    AxisScale scale{.logarithmic = std::get<std::string>(settings.at(axis + "-scale")) == "log"};
    const QString range = withLatinDigits(qs(std::get<std::string>(settings.at(axis + "-range")))).trimmed();
    if (range.isEmpty())
        return scale;
    const auto refusal = [&](Text cause) {
        return InputError(axis + "-range: " + cause.arg(excerpt(range.toStdString())));
    };
    const QStringList ends = range.split(':');
    for (const auto& [index, end] : {std::pair(0, &scale.from), {1, &scale.to}}) {
        const std::string text = ends.value(index).trimmed().toStdString();
        *end = parseNumber(text);
        if (ends.size() != 2 || (!text.empty() && (!*end || std::abs(**end) > limits::kLargest)))
            throw refusal(Text::tr("%1 is not a range such as 30:60, 30: or :60."));
        if (scale.logarithmic && *end && **end <= 0)
            throw refusal(Text::tr("%1 does not suit a logarithmic scale, which shows only values above 0."));
    }
    if (scale.from && scale.to && *scale.from >= *scale.to)
        throw refusal(Text::tr("%1 must go from the smaller number to the larger."));
    return scale;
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
    : preset(&preset),
      millimetres(preset.widthMm, preset.heightMm),
      font(qs(preset.font)),
      fontPoints(preset.fontPoints)
{
}

std::vector<Parameter> FigureStyle::parameters() const
{
    const auto number = [](const char* key, Text label, Text unit, double least, double most, double value) {
        return Parameter{{key, label, FieldKind::Number, unit, least, most}, value};
    };
    const auto text = [](const char* key, Text label, Text hint = {}, Text help = {}) {
        return Parameter{{.key = key, .label = label, .kind = FieldKind::Text, .whenAbsent = hint, .help = help},
                         std::string()};
    };
    const auto choice = [](const char* key, Text label, const std::vector<Choice>& choices) {
        return Parameter{choiceSetting(key, label, choices), choices.front().key};
    };
    const auto list = [](const char* key, Text label) { return Parameter{{key, label, FieldKind::Names}, Names()}; };
    constexpr Text automatic = Text::tr("automatic");
    constexpr Text rangeHint = Text::tr("such as 30:60");
    constexpr Text rangeHelp =
        Text::tr("The start and the end, in the unit of the axis. You may leave out either one.");
    const std::vector<Choice> scales{{"linear", Text::tr("Linear")}, {"log", Text::tr("Logarithmic")}};
    std::vector<Choice> units{{"auto", Text::tr("Automatic")}};
    for (const NamedTimeUnit& unit : timeUnits())
        units.push_back({unit.id, unit.symbol});
    return {list("panels", Text::tr("Panels")),
            list("measures", Text::tr("Measures")),
            text("relative-to", Text::tr("Relative to")),
            {wholeSetting("columns", Text::tr("Columns", "of panels in a figure"), 1, 12, {}, automatic), kAbsent},
            choice("orientation", Text::tr("Orientation"),
                   {{"horizontal", Text::tr("Horizontal")}, {"vertical", Text::tr("Vertical")}}),
            number("width", Text::tr("Width", "of a figure"), Text::tr("mm"), 30, 420, preset->widthMm),
            {{"height", Text::tr("Height"), FieldKind::Number, Text::tr("mm"), 20, 420, automatic}, kAbsent},
            {{"font", Text::tr("Font"), FieldKind::Text}, preset->font},
            number("font-size", Text::tr("Font size"), Text::tr("pt"), 5, 40, preset->fontPoints),
            text("title", Text::tr("Title")),
            text("x-label", Text::tr("X label")),
            choice("x-scale", Text::tr("X scale"), scales),
            text("x-range", Text::tr("X range"), rangeHint, rangeHelp),
            text("y-label", Text::tr("Y label")),
            choice("y-scale", Text::tr("Y scale"), scales),
            text("y-range", Text::tr("Y range"), rangeHint, rangeHelp),
            choice("time-unit", Text::tr("Time unit"), units),
            {{"greyscale", Text::tr("Greyscale"), FieldKind::Flag}, false},
            number("dpi", Text::tr("PNG resolution"), Text::tr("dpi"), 50, 1200, 600),
            {{"note", Text::tr("Note below"), FieldKind::Flag}, true},
            {{"legend", Text::tr("Legend"), FieldKind::Flag}, true},
            list("names", Text::tr("Names"))};
}

void FigureStyle::apply(const Arguments& arguments)
{
    for (const auto& [key, value] : arguments)
        given[key] = value;
    const Arguments all = resolveArguments(parameters(), given);
    const auto number = [&](const char* key) { return std::get<double>(all.at(key)); };
    const auto text = [&](const char* key) { return qs(std::get<std::string>(all.at(key))); };
    // An empty label leaves the chart's own.
    const auto label = [&](const char* key) { return text(key).isEmpty() ? std::nullopt : std::optional(text(key)); };
    heightGiven = number("height") != kAbsent;
    millimetres = {number("width"), heightGiven ? number("height") : preset->heightMm};
    font = text("font");
    fontPoints = number("font-size");
    title = text("title");
    note = std::get<bool>(all.at("note"));
    greyscale = std::get<bool>(all.at("greyscale"));
    pngDotsPerInch = number("dpi");
    captions = {.xLabel = label("x-label"),
                .yLabel = label("y-label"),
                .legend = std::get<bool>(all.at("legend")),
                .names = newNamesOf(std::get<Names>(all.at("names"))),
                .xScale = axisScaleOf(all, "x"),
                .yScale = axisScaleOf(all, "y")};
    plot = {.vertical = text("orientation") == "vertical",
            .greyscale = greyscale,
            .relativeTo = text("relative-to").trimmed().toStdString(),
            .panels = std::get<Names>(all.at("panels")),
            .measures = std::get<Names>(all.at("measures")),
            .columns = number("columns") == kAbsent ? 0 : static_cast<int>(number("columns"))};
    for (const NamedTimeUnit& unit : timeUnits()) {
        const Speaking speaking(*language);
        if (qs(unit.id) == text("time-unit"))
            captions.timeUnit = {unit.seconds, qs(unit.symbol)};
    }
    for (const std::string& entry : std::get<Names>(all.at("names"))) {
        if (entry.find(':') == std::string::npos)
            throw InputError("names: " + Text::tr("%1 is not of the form OLD:NEW.").arg(excerpt(entry)));
    }
    if (arguments.contains("font") && !QFontDatabase::families().contains(font, Qt::CaseInsensitive))
        throw InputError(Text::tr("No font named %1 is installed.").arg(excerpt(font.toStdString())));
}

QMap<QString, QString> newNamesOf(const Names& entries)
{
    QMap<QString, QString> names;
    for (const std::string& entry : entries) {
        // Either name may hold a colon itself.
        for (auto colon = entry.find(':'); colon != std::string::npos; colon = entry.find(':', colon + 1))
            names[qs(entry.substr(0, colon))] = qs(entry.substr(colon + 1)).trimmed();
    }
    return names;
}

FigureStyle styleOf(Arguments settings)
{
    const auto named = settings.extract(kPresetSetting);
    FigureStyle style(named ? findFigurePreset(valueText(named.mapped())) : figurePresets().front());
    style.apply(settings);
    return style;
}

} // namespace cloudloom
