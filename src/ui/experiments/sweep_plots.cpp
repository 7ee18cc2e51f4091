// Lines over one sweep, and heat maps over two.

#include "engine/experiment/sweeps.h"
#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"

#include <QPainterPath>

#include <iterator>

namespace cloudloom {
namespace {

/// A case or a variant, without what one picture joins: its sweeps, and the generators' seed.
template <class Entry>
Entry groupOf(Entry entry, const Names& sweeps)
{
    for (const std::string& sweep : sweeps)
        entry.swept.erase(sweep);
    entry.swept.erase("instance");
    return entry;
}

const Sweep& sweepNamed(const Design& design, const std::string& setting)
{
    return *std::ranges::find(design.experiment.sweeps, setting, &Sweep::setting);
}

bool reachesAll(const Names& sweeps, const Case& scenario, const Variant& variant)
{
    return std::ranges::all_of(sweeps, [&](const std::string& sweep) {
        return scenario.swept.contains(sweep) || variant.swept.contains(sweep);
    });
}

/// The places of a cell along a sweep. One that the sweep does not reach is in all of them.
std::vector<int> placesOf(const Sweep& sweep, const Case& scenario, const Variant& variant)
{
    const Arguments& swept = scenario.swept.contains(sweep.setting) ? scenario.swept : variant.swept;
    std::vector<int> places;
    for (int place = 0; place < std::ssize(sweep.values); ++place) {
        if (!swept.contains(sweep.setting) || swept.at(sweep.setting) == sweep.values[place])
            places.push_back(place);
    }
    return places;
}

/// The cells of one algorithm, by their places along the first sweep and along the second, which is 0 if there is none.
using SweptCells = std::map<std::pair<int, int>, std::vector<PlotCell>>;

/// By the first variant of each series.
std::map<int, SweptCells> sweptSeries(const Design& design, const Panel& panel)
{
    const Case group = groupOf(design.cases[panel.scenario], panel.sweeps);
    std::map<std::string, int> firstOfName;
    std::vector<int> seriesOf;
    for (const Variant& variant : design.variants) {
        const std::string name = design.nameOf(groupOf(variant, panel.sweeps));
        seriesOf.push_back(firstOfName.try_emplace(name, static_cast<int>(seriesOf.size())).first->second);
    }
    std::map<int, SweptCells> series;
    for (int scenario = 0; scenario < std::ssize(design.cases); ++scenario) {
        const Case& each = design.cases[scenario];
        if (each.input != group.input || groupOf(each, panel.sweeps).swept != group.swept)
            continue;
        for (int variant = 0; variant < std::ssize(design.variants); ++variant) {
            const auto along = [&](const std::string& setting) {
                return placesOf(sweepNamed(design, setting), each, design.variants[variant]);
            };
            for (const int second : panel.sweeps.size() > 1 ? along(panel.sweeps[1]) : std::vector{0}) {
                for (const int first : along(panel.sweeps[0]))
                    series[seriesOf[variant]][{first, second}].emplace_back(scenario, variant);
            }
        }
    }
    return series;
}

ReportCell sweptValue(const FieldValue& value)
{
    const auto* number = std::get_if<double>(&value);
    return number ? ReportCell(*number) : ReportCell(valueText(value));
}

/// One place for each value, in their order.
void nameValues(QCPAxis* axis, const Sweep& sweep, std::size_t mostNames)
{
    QMap<double, QString> names;
    for (std::size_t place = 0; place < sweep.values.size(); place += (sweep.values.size() - 1) / mostNames + 1) {
        const auto* number = std::get_if<double>(&sweep.values[place]);
        names[static_cast<double>(place)] = number ? numberText(*number, 6) : qs(valueText(sweep.values[place]));
    }
    nameTicks(axis, names);
    axis->setLabel(qs(findSweepTarget(sweep.setting).title()));
    axis->setRange(-0.5, static_cast<double>(sweep.values.size()) - 0.5);
}

/// Drawn a few pixels aside, so that the intervals of several series stand side by side on any scale.
template <class Plottable>
class Shifted final : public Plottable {
public:
    Shifted(Chart& chart, double pixels) : Plottable(chart.xAxis, chart.yAxis), m_pixels(pixels) {}

protected:
    void draw(QCPPainter* painter) override
    {
        painter->translate(m_pixels, 0);
        Plottable::draw(painter);
        painter->translate(-m_pixels, 0);
    }

private:
    double m_pixels;
};

struct PointLabel {
    QPointF at;
    double shift;
    QString text;
    QColor colour;
};

/// Each at the first side of its point where it hides no other.
void paintPointLabels(QPainter& painter, const Chart& chart, const std::vector<PointLabel>& labels)
{
    const QFontMetricsF metrics(smallerFont(chart));
    const QRectF room = chart.axisRect()->rect();
    painter.setFont(smallerFont(chart));
    std::vector<QRectF> taken;
    for (const PointLabel& label : labels) {
        const QPointF point(chart.xAxis->coordToPixel(label.at.x()) + label.shift,
                            chart.yAxis->coordToPixel(label.at.y()));
        const QSizeF size(metrics.horizontalAdvance(label.text), metrics.ascent());
        for (const QPointF corner : {QPointF(4, -size.height() - 2), QPointF(4, 2),
                                     QPointF(-size.width() - 4, -size.height() - 2), QPointF(-size.width() - 4, 2)}) {
            const QRectF box(point + corner, size);
            if (!room.contains(box) ||
                std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            painter.setPen(mixed(label.colour, colours().text, 0.45));
            painter.drawText(box.bottomLeft() - QPointF(0, 1), label.text);
            taken.push_back(box);
            break;
        }
    }
}

/// `points` is by key. Returns the labels of those at which runs missed.
std::vector<PointLabel> addSweepLine(Plot& plot, const QString& name, const SeriesStyle& style,
                                     const std::map<double, Reading>& points, double shift)
{
    auto* line = new Shifted<QCPGraph>(plot.chart, shift);
    line->setName(name);
    line->setPen(style.pen(1.4));
    line->setScatterStyle(style.marker(6));
    line->setScatterSkip(static_cast<int>(points.size() / 40));
    line->addToLegend();
    auto* intervals = new Shifted<QCPErrorBars>(plot.chart, shift);
    auto* hollow = new Shifted<QCPGraph>(plot.chart, shift);
    hollow->setLineStyle(QCPGraph::lsNone);
    hollow->setScatterStyle(style.hollowMarker(6.5));
    std::vector<Summary> summaries;
    std::vector<PointLabel> labels;
    for (const auto& [key, reading] : points) {
        // The line breaks where no run is feasible.
        line->addData(key, reading.summary.n > 0 ? reading.summary.mean : qQNaN());
        summaries.push_back(reading.summary);
        if (!reading.missed() || plot.showsSuccess())
            continue;
        plot.note(plot.ofSuccessAndCost
                      ? Text::tr("The cost is that of the successful runs. A marker is hollow if only some runs "
                                 "succeed, and missing if no run succeeds.")
                      : Text::tr("Only runs that meet the deadline and budget are counted. Beside a hollow marker, a "
                                 "fraction shows how many runs meet them. If no run meets them, there is no marker."));
        if (reading.summary.n > 0)
            hollow->addData(key, reading.summary.mean);
        if (reading.summary.n > 0 && !plot.ofSuccessAndCost)
            labels.push_back({{key, reading.summary.mean}, shift, reading.fraction(), style.colour});
    }
    showIntervals(intervals, line, summaries, style.colour);
    return labels;
}

/// From pale to dark, so that it also reads in greyscale. After ColorBrewer's YlGnBu.
QColor heatColour(double share)
{
    constexpr std::array<QRgb, 5> stops{0xffffcc, 0xa1dab4, 0x41b6c4, 0x2c7fb8, 0x253494};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const int below = std::min<int>(qFloor(place), stops.size() - 2);
    return mixed(stops[below], stops[below + 1], place - below);
}

void paintHeatCell(QPainter& painter, const QRectF& cell, const Reading& reading, const QCPRange& scale)
{
    const bool valued = reading.summary.n > 0;
    const QColor colour = valued ? heatColour((reading.summary.mean - scale.lower) / scale.size()) : colours().surface;
    // Neighbours overlap, or a viewer would show seams.
    painter.fillRect(cell.adjusted(0, -0.5, 0.5, 0), colour);
    QStringList lines;
    if (valued)
        lines << numberText(reading.summary.mean, 3);
    if (reading.missed())
        lines << reading.fraction();
    painter.setPen(inkOn(colour));
    const QSizeF needed = QFontMetricsF(painter.font()).size(0, lines.join('\n'));
    if (needed.width() + 2 <= cell.width() && needed.height() <= cell.height() + 2)
        painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, lines.join('\n'));
    if (!reading.missed() || !valued)
        return;
    const double cut = 0.4 * std::min(cell.width(), cell.height());
    QPainterPath corner;
    corner.addPolygon(
        {cell.topLeft() - QPointF(0, 0.5), cell.topLeft() + QPointF(cut, -0.5), cell.topLeft() + QPointF(0, cut)});
    corner.closeSubpath();
    painter.fillPath(corner, colours().surface);
    painter.strokePath(corner, QPen(colours().muted, 0.6));
}

/// On the right, where the second upright axis gives its numbers.
void addColourBar(Plot& plot, const QCPRange& scale)
{
    QCPAxis* axis = plot.chart.yAxis2;
    Chart::makeNumberAxis(axis, qs(plot.measure().title()));
    axis->setRange(scale);
    axis->setOffset(13);
    axis->setVisible(true);
    plot.paint("main", false, [room = axis->axisRect()](QPainter& painter) {
        constexpr int bands = 48;
        for (int band = 0; band < bands; ++band) {
            const double height = room->height() * (1 - static_cast<double>(band) / bands);
            painter.fillRect(QRectF(room->right() + 6, room->top(), 8, height), heatColour((band + 0.5) / bands));
        }
    });
}

} // namespace

std::vector<Panel> sweepPanels(const Evidence& evidence)
{
    std::vector<Panel> panels;
    if (!evidence.results)
        return panels;
    const Design& design = *evidence.results->design;
    for (const Sweep& sweep : design.experiment.sweeps) {
        const SweepTarget target = findSweepTarget(sweep.setting);
        std::set<std::string> seen;
        for (int scenario = 0; scenario < std::ssize(design.cases); ++scenario) {
            const Case& each = design.cases[scenario];
            const std::string group = design.nameOf(groupOf(each, {sweep.setting}));
            const bool along = target.kind == SweepTarget::OfAlgorithm || each.swept.contains(sweep.setting);
            // Instances are repetitions, which the other sweeps average over.
            const bool averaged = target.kind == SweepTarget::Instance && design.experiment.sweeps.size() > 1;
            if (along && !averaged && seen.insert(group).second)
                panels.push_back({Text::tr("%1 over %2").arg(group, sweep.setting),
                                  group,
                                  group + '/' + sweep.setting,
                                  scenario,
                                  {sweep.setting}});
        }
    }
    return panels;
}

std::vector<Panel> heatMapPanels(const Evidence& evidence)
{
    std::vector<Panel> panels;
    if (!evidence.results)
        return panels;
    const Design& design = *evidence.results->design;
    const auto addPanels = [&](const Names& sweeps) {
        std::set<std::string> groups;
        for (int scenario = 0; scenario < std::ssize(design.cases); ++scenario) {
            const std::string group = design.nameOf(groupOf(design.cases[scenario], sweeps));
            const bool fresh = groups.insert(group).second;
            std::set<std::string> series;
            for (int variant = 0; fresh && variant < std::ssize(design.variants); ++variant) {
                const std::string name = design.nameOf(groupOf(design.variants[variant], sweeps));
                if (reachesAll(sweeps, design.cases[scenario], design.variants[variant]) &&
                    series.insert(name).second) {
                    const std::string title = Text::tr("%1 on %2").arg(name, group);
                    panels.push_back(
                        {title, title, join({name, group, sweeps[0], sweeps[1]}, "/"), scenario, sweeps, variant});
                }
            }
        }
    };
    Names settings;
    for (const Sweep& sweep : design.experiment.sweeps) {
        if (sweep.setting == "instance")
            continue;
        for (const std::string& earlier : settings)
            addPanels({earlier, sweep.setting});
        settings.push_back(sweep.setting);
    }
    return panels;
}

void plotSweep(Plot& plot)
{
    const Design& design = plot.design();
    const Sweep& sweep = sweepNamed(design, plot.panel.sweeps.front());
    const std::string title = findSweepTarget(sweep.setting).title();

    const auto numberOf = [](const FieldValue& value) {
        return std::holds_alternative<double>(value) ? std::get<double>(value) : kAbsent;
    };
    constexpr std::size_t mostEvenlySpaced = 8;
    const bool even = plot.ofSuccessAndCost && sweep.values.size() <= mostEvenlySpaced &&
                      std::ranges::is_sorted(sweep.values, {}, numberOf);
    const bool numeric =
        !even && std::ranges::all_of(sweep.values, [&](const FieldValue& value) { return numberOf(value) != kAbsent; });
    plot.startMeans({Text::tr("Algorithm"), title});
    std::map<int, std::map<double, Reading>> lines;
    // Success rates often coincide.
    bool spread = plot.samples().ofSuccess;
    for (const auto& [variant, cells] : sweptSeries(design, plot.panel)) {
        for (const auto& [place, own] : cells) {
            const Reading reading = plot.read(own);
            const FieldValue& value = sweep.values[place.first];
            lines[variant][numeric ? std::get<double>(value) : place.first] = reading;
            spread = spread || reading.summary.sd > 0;
            if (reading.runs > 0)
                plot.addMean({design.nameOf(design.variants[variant], sweep.setting), sweptValue(value)}, reading);
        }
    }
    // All within the margin of the axis.
    const double step = spread ? std::min(3.5, (even ? 9 : 14) / static_cast<double>(lines.size())) : 0;
    double shift = -step * static_cast<double>(lines.size() - 1) / 2;
    std::vector<PointLabel> labels;
    for (const auto& [variant, points] : lines) {
        const QString name = qs(design.nameOf(design.variants[variant], sweep.setting));
        std::ranges::move(addSweepLine(plot, name, plot.styles[variant], points, shift), std::back_inserter(labels));
        shift += step;
    }
    if (numeric) {
        const auto [least, most] = std::ranges::minmax(sweep.values, {}, numberOf);
        const QCPRange keys(std::get<double>(least), std::get<double>(most));
        const double margin = keys.size() > 0 ? 0.08 * keys.size() : 1;
        const bool whole = findSweepTarget(sweep.setting).field.kind == FieldKind::Whole;
        Chart::makeNumberAxis(plot.chart.xAxis, qs(title), whole ? 1 : 0);
        plot.chart.xAxis->setRange(keys.lower - margin, keys.upper + margin);
    } else {
        nameValues(plot.chart.xAxis, sweep, 30);
    }
    plot.addReference(plot.chart.xAxis, plot.chart.yAxis);
    fitAxis(plot.chart.yAxis, plot.measure());
    if (plot.showsSuccess() || (plot.samples().ofSuccess && !plot.relative()))
        plot.chart.yAxis->setRange(-5, 105);
    plot.paint("axes", false,
               [&chart = plot.chart, labels](QPainter& painter) { paintPointLabels(painter, chart, labels); });
}

void plotSuccessAndCost(Plot& plot)
{
    plot.ofSuccessAndCost = true;
    plotSweep(plot);
    if (!plot.samples().ofSuccess)
        plot.chart.yAxis->setRangeLower(0);
}

void plotHeatMap(Plot& plot)
{
    const Sweep& across = sweepNamed(plot.design(), plot.panel.sweeps[0]);
    const Sweep& up = sweepNamed(plot.design(), plot.panel.sweeps[1]);
    plot.startMeans({findSweepTarget(across.setting).title(), findSweepTarget(up.setting).title()});
    std::map<std::pair<int, int>, Reading> readings;
    std::vector<double> means;
    for (const auto& [variant, cells] : sweptSeries(plot.design(), plot.panel)) {
        if (!reachesAll(plot.panel.sweeps, plot.design().cases[plot.panel.scenario], plot.design().variants[variant]))
            continue;
        for (const auto& [place, own] : cells) {
            const Reading reading = plot.read(own);
            if (reading.summary.n > 0)
                means.push_back(reading.summary.mean);
            if (variant != plot.panel.variant || reading.runs == 0)
                continue;
            readings[place] = reading;
            plot.addMean({sweptValue(across.values[place.first]), sweptValue(up.values[place.second])}, reading);
            if (reading.missed())
                plot.note(Text::tr("Only runs that meet the deadline and budget are counted. In a cell with a cut "
                                   "corner, a fraction shows how many runs meet them."));
        }
    }
    const Summary all = summarise(means);
    const double margin = clearlyLess(all.least, all.most) ? 0 : std::max(0.05 * std::abs(all.most), 0.5);
    const QCPRange scale(all.least - margin, all.most + margin);
    nameValues(plot.chart.xAxis, across, 10);
    nameValues(plot.chart.yAxis, up, 10);
    addColourBar(plot, scale);
    plot.paint("main", true, [&chart = plot.chart, readings, scale](QPainter& painter) {
        const auto corner = [&](double x, double y) {
            return QPointF(chart.xAxis->coordToPixel(x), chart.yAxis->coordToPixel(y));
        };
        painter.setFont(smallerFont(chart));
        for (const auto& [place, reading] : readings) {
            const auto [x, y] = place;
            paintHeatCell(painter, {corner(x - 0.5, y + 0.5), corner(x + 0.5, y - 0.5)}, reading, scale);
        }
    });
}

} // namespace cloudloom
