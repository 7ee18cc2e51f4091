// Energy against SLA violation, for policies on services.

#include "engine/analysis/power.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"
#include "ui/experiments/point_names.h"

namespace cloudloom {
namespace {

struct PolicyPoint {
    /// Points of one group share a colour and a name.
    std::string group;
    /// The swept setting in which it differs from the rest of its group, which its marker shows. Empty if it is alone.
    std::string variety;
    double percent = 0;
    double kwh = 0;
};

/// The last sweep over a policy's parameters varies the marker, and any other makes groups.
PolicyPoint groupedPoint(const Plot& plot, int algorithm)
{
    PolicyPoint point{.group = plot.samples().algorithms()[algorithm]};
    if (!plot.evidence.results)
        return point;
    const Variant& variant = plot.design().variants[algorithm];
    Names values;
    for (const Sweep& sweep : plot.design().experiment.sweeps) {
        if (!variant.swept.contains(sweep.setting))
            continue;
        const FieldValue& value = variant.swept.at(sweep.setting);
        // A word of a list of choices speaks for itself, and a number does not.
        const std::string key = sweep.setting.substr(sweep.setting.find('.') + 1);
        values.push_back(std::holds_alternative<std::string>(value) ? valueText(value)
                                                                    : join({key, valueText(value)}, "="));
        point.variety = join({key, valueText(value)}, "=");
    }
    if (values.empty())
        return point;
    values.pop_back();
    const std::string& entrant = plot.design().entrantNames[variant.entrant];
    point.group = values.empty() ? entrant : Text::tr("%1 (%2)").arg(entrant, join(values));
    return point;
}

/// Two slanted strokes across the axis, and a dotted line across the plot.
void addAxisBreak(Plot& plot, const QCPAxis* axis, double at)
{
    plot.paint("axes", false, [axis, at](QPainter& painter) {
        const QRect room = axis->axisRect()->rect();
        const bool upright = axis->orientation() == Qt::Vertical;
        const double pixel = axis->coordToPixel(at);
        painter.save();
        painter.translate(upright ? QPointF(room.left(), pixel) : QPointF(pixel, room.bottom() + 1));
        painter.rotate(upright ? 90 : 0);
        painter.setPen(QPen(mixed(colours().surface, colours().muted, 0.45), 0.7, Qt::DotLine));
        painter.drawLine(QPointF(), QPointF(0, -(upright ? room.width() : room.height())));
        painter.fillRect(QRectF(-2, -4, 4, 8), colours().surface);
        painter.setPen(QPen(colours().text, 0.9));
        for (const double side : {-2, 2})
            painter.drawLine(QPointF(side - 1.5, 4), QPointF(side + 1.5, -4));
        painter.restore();
    });
}

/// Linear. A policy that moves nothing may use several times the energy of the rest, which would then hide each
/// other. So a gap that is most of the axis is left out, and both parts keep one scale.
class EnergyAxis {
public:
    explicit EnergyAxis(std::vector<double> values)
    {
        std::ranges::sort(values);
        const double whole = values.back() - values.front();
        const auto below =
            std::ranges::adjacent_find(values, [&](double low, double high) { return high - low > 0.6 * whole; });
        const double kept = below == values.end() ? 0 : whole - (below[1] - below[0]);
        if (kept < 0.01 * values.front() || kept <= 0)
            return;
        const double power = std::pow(10.0, std::floor(std::log10(kept / 3)));
        m_step = power * (kept / 3 < 2 * power ? 1 : (kept / 3 < 5 * power ? 2 : 5));
        const auto down = [&](double value) { return qFloor(value / m_step); };
        m_low = {down(values.front()), down(below[0]) + 1};
        m_high = {down(below[1]), down(values.back()) + 1};
    }

    bool broken() const { return m_high.first - m_low.second > 1; }
    double placeOf(double kwh) const { return broken() && kwh > (m_low.second + 0.5) * m_step ? kwh - leftOut() : kwh; }

    void show(Plot& plot) const
    {
        QCPAxis* axis = plot.chart.yAxis;
        fitAxis(axis, Text::tr("Energy (kWh)").str());
        if (!broken())
            return;
        QMap<double, QString> ticks;
        for (const auto& [first, last] : {m_low, m_high}) {
            for (int tick = first; tick <= last; ++tick)
                ticks[placeOf(tick * m_step)] = numberText(tick * m_step);
        }
        nameTicks(axis, ticks);
        axis->grid()->setVisible(true);
        axis->setRange(ticks.firstKey() - 0.2 * m_step, ticks.lastKey() + 0.3 * m_step);
        addAxisBreak(plot, axis, (m_low.second + 0.5) * m_step);
        plot.note(Text::tr("The energy axis leaves out the range from %1 to %2 kWh.")
                      .arg(m_low.second * m_step, m_high.first * m_step));
    }

private:
    double leftOut() const { return (m_high.first - m_low.second - 1) * m_step; }

    double m_step = 1;
    /// The first and the last tick of each part, in steps.
    std::pair<int, int> m_low;
    std::pair<int, int> m_high;
};

/// Logarithmic, since violations differ by orders of magnitude. 0 has a place of its own, beyond a break in the axis.
class ViolationAxis {
public:
    explicit ViolationAxis(const std::vector<PolicyPoint>& points)
    {
        std::vector<double> powers;
        for (const PolicyPoint& point : points) {
            m_hasZero = m_hasZero || point.percent <= 0;
            if (point.percent > 0)
                powers.push_back(std::log10(point.percent));
        }
        if (powers.empty())
            return;
        m_first = qFloor(std::ranges::min(powers));
        m_end = std::max<double>(std::ranges::max(powers), m_first + 1);
    }

    double placeOf(double percent) const { return percent > 0 ? std::log10(percent) : m_first - 2.6 * gap(); }
    bool hasZero() const { return m_hasZero; }

    void show(Plot& plot) const
    {
        QCPAxis* axis = plot.chart.xAxis;
        QMap<double, QString> ticks;
        const int stride = 1 + qFloor(m_end - m_first) / 4;
        for (int power = m_first; power <= m_end + gap(); power += stride)
            ticks[power] = powerText(power);
        if (m_hasZero)
            ticks[placeOf(0)] = numberText(0);
        nameTicks(axis, ticks);
        axis->grid()->setVisible(true);
        axis->setLabel(qs(Text::tr("SLA violation (%), logarithmic scale")));
        axis->setRange(m_first - (m_hasZero ? 3.2 : 0.6) * gap(), m_end + 1.2 * gap());
        if (m_hasZero)
            addAxisBreak(plot, axis, m_first - gap());
    }

private:
    double gap() const { return 0.09 * (m_end - m_first); }

    QString powerText(int power) const
    {
        if (m_first >= -6 || power >= 0)
            return numberLocale().toString(std::pow(10.0, power), 'f', std::max(-power, 0));
        static const QString raised = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
        QString text = QStringLiteral("10⁻");
        for (const QChar digit : QString::number(-power))
            text += raised[digit.digitValue()];
        return text;
    }

    /// Powers of ten.
    int m_first = -3;
    double m_end = 0;
    bool m_hasZero = false;
};

std::vector<PolicyPoint> tabulatePolicies(Plot& plot)
{
    plot.table.header = {Text::tr("Algorithm"), Text::tr("SLA violation (%)"), Text::tr("Energy (kWh)"),
                         Text::tr("Time overloaded (%)"), Text::tr("Migrations")};
    std::vector<PolicyPoint> points;
    for (int algorithm = 0; algorithm < plot.algorithmCount(); ++algorithm) {
        const auto mean = plot.samples().meanOutcomeOf(plot.panel.scenario, algorithm);
        if (!mean)
            continue;
        PolicyPoint& point = points.emplace_back(groupedPoint(plot, algorithm));
        point.percent = 100 * mean->slaViolation;
        point.kwh = mean->joules / kJoulesPerKwh;
        plot.table.rows.push_back({plot.samples().algorithms()[algorithm], point.percent, point.kwh,
                                   100 * mean->overloadShare, mean->migrations});
        if (point.percent == 0 && mean->overloadShare > 0) {
            plot.note(Text::tr("%1 overloads hosts. Its SLA violation is 0 only because its migrations lose nothing.")
                          .arg(plot.samples().algorithms()[algorithm]));
        }
    }
    return points;
}

/// In kWh, as the mean over the panel's scenarios. 0 unless the objective is the energy.
double energyBoundOf(const Plot& plot)
{
    const auto& results = plot.evidence.results;
    if (!results || results->design->objective != "energy")
        return 0;
    std::map<int, double> bounds;
    for (const auto& [trial, run] : results->runs) {
        if (!run.failed && (plot.panel.scenario == kNone || plot.panel.scenario == trial.scenario))
            bounds[trial.scenario] = run.lowerBound / kJoulesPerKwh;
    }
    double sum = 0;
    for (const auto& [scenario, bound] : bounds) {
        // The points leave out a scenario on which some policy has no run.
        for (int variant = 0; plot.panel.scenario == kNone && variant < plot.algorithmCount(); ++variant) {
            if (results->finished(scenario, variant).empty())
                return 0;
        }
        sum += bound;
    }
    return sum / static_cast<double>(std::max<std::size_t>(bounds.size(), 1));
}

QCPGraph* addPolicyMarker(Chart& chart, const SeriesStyle& style)
{
    QCPGraph* graph = chart.addGraph();
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle(style.marker(6.5));
    return graph;
}

int placeAmong(Names& names, const std::string& name)
{
    if (std::ranges::count(names, name) == 0)
        names.push_back(name);
    return static_cast<int>(std::ranges::find(names, name) - names.begin());
}

} // namespace

void plotEnergyAndSla(Plot& plot)
{
    const std::vector<PolicyPoint> points = tabulatePolicies(plot);
    if (points.empty())
        return;
    const ViolationAxis violations(points);
    const double bound = energyBoundOf(plot);
    std::vector<double> values(bound > 0 ? 1 : 0, bound);
    std::ranges::transform(points, std::back_inserter(values), &PolicyPoint::kwh);
    const EnergyAxis energies(std::move(values));
    Names groups;
    Names varieties{""};
    std::vector<NamedPoints> named;
    for (const PolicyPoint& point : points) {
        const int group = placeAmong(groups, point.group);
        if (group == std::ssize(named))
            named.push_back({plot.shown(point.group), seriesColour(group)});
        const auto known = std::ssize(varieties);
        const int variety = placeAmong(varieties, point.variety);
        const int shape = variety == 0 ? 0 : 1 + (variety - 1) % (kMarkerShapes - 1);
        if (variety == known && variety < kMarkerShapes) {
            QCPGraph* entry = addPolicyMarker(plot.chart, {colours().muted, shape});
            entry->setName(qs(point.variety));
            entry->addToLegend();
        } else if (variety >= kMarkerShapes) {
            plot.note(Text::tr("There are more values than shapes of markers, so the shapes repeat."));
        }
        const QPointF place(violations.placeOf(point.percent), energies.placeOf(point.kwh));
        named[group].points << place;
        addPolicyMarker(plot.chart, {named[group].colour, shape})->addData(place.x(), place.y());
    }
    violations.show(plot);
    if (bound > 0) {
        QCPGraph* line = Plot::addLevel(plot.chart.xAxis, plot.chart.yAxis, energies.placeOf(bound),
                                        QPen(colours().text, 1, Qt::DashLine));
        line->setName(qs(Text::tr("Lower bound without overload")));
        line->addToLegend();
    }
    energies.show(plot);
    if (violations.hasZero())
        plot.note(Text::tr("A violation of exactly 0 is drawn to the left of the break in the axis."));
    namePoints(plot, named);
}

} // namespace cloudloom
