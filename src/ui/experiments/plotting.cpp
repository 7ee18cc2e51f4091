#include "ui/experiments/plotting.h"

#include "ui/charts/painting.h"
#include "ui/common/theme.h"

#include <QSharedPointer>

namespace cloudloom {
namespace {

/// By its exact name, or else in any letter case. kNone if there is no such.
int algorithmNamed(const Samples& samples, const std::string& name)
{
    const Names& all = samples.algorithms();
    auto found = std::ranges::find(all, name);
    if (found == all.end())
        found = std::ranges::find(all, lowerCase(name), [](const std::string& each) { return lowerCase(each); });
    return found == all.end() ? kNone : static_cast<int>(found - all.begin());
}

Summary dividedBy(Summary summary, double scale)
{
    for (double* value : {&summary.mean, &summary.sd, &summary.median, &summary.ciLow, &summary.ciHigh, &summary.least,
                          &summary.lowerQuartile, &summary.upperQuartile, &summary.most})
        *value /= scale;
    return summary;
}

} // namespace

QString Reading::fraction() const
{
    return countText(feasible) + '/' + countText(runs);
}

Plot::Plot(Chart& chart, const Evidence& evidence, const Panel& panel, const PlotSettings& settings,
           const QMap<QString, QString>& names)
    : chart(chart), evidence(evidence), panel(panel), settings(settings), m_names(names)
{
    Names ids = samples().algorithms();
    for (std::size_t variant = 0; evidence.results && variant < ids.size(); ++variant) {
        // Scripts share one id, and go by their names.
        if (const std::string& id = design().variants[variant].settings.algorithm; id != "lua" && id != "external")
            ids[variant] = id;
    }
    styles = algorithmStyles(ids);

    const std::string word = lowerCase(settings.relativeTo);
    m_referenceAlgorithm = word.empty() ? kNone : algorithmNamed(samples(), settings.relativeTo);
    if (m_referenceAlgorithm != kNone)
        m_reference = Reference::Algorithm;
    else if (word == "best")
        m_reference = Reference::Best;
    else if (word == "bound")
        m_reference = hasLowerBound(evidence) ? Reference::Bound : Reference::None;
}

QString Plot::shown(const std::string& name)
{
    if (!ownNames.contains(qs(name)))
        ownNames << qs(name);
    return m_names.value(qs(name), qs(name));
}

void Plot::preferRelativeToBest()
{
    if (settings.relativeTo.empty() && !m_success)
        m_reference = Reference::Best;
}

double Plot::lowerBoundOf(int scenario) const
{
    double bound = 0;
    for (int variant = 0; hasLowerBound(evidence) && variant < algorithmCount(); ++variant) {
        // An algorithm that starts VMs of its own has a lower one, which holds for all.
        if (const auto runs = evidence.results->finished(scenario, variant); !runs.empty())
            bound = bound == 0 ? runs.front()->lowerBound : std::min(bound, runs.front()->lowerBound);
    }
    return bound / samples().unitSize;
}

std::optional<double> Plot::scaleOf(int scenario)
{
    const ScenarioStatistics& of = evidence.statistics.scenarios[scenario];
    if (m_reference == Reference::None || of.ranking.empty())
        return 1;
    const Summary& summary =
        of.summaries[m_reference == Reference::Algorithm ? m_referenceAlgorithm : of.ranking.front()];
    const double scale = m_reference == Reference::Bound ? lowerBoundOf(scenario) : (summary.n > 0 ? summary.mean : 0);
    if (scale > 0 && std::isfinite(scale))
        return scale;
    // With no feasible run there is nothing to leave out.
    if (of.summaries[of.ranking.front()].n > 0)
        note(Text::tr("A scenario on which the reference has no value above 0 is left out."));
    return std::nullopt;
}

Measure Plot::measure()
{
    if (m_success)
        return {.label = Text::tr("Success rate"), .unit = "%", .largerIsBetter = true};
    Measure own = measureOf(evidence);
    if (m_reference == Reference::None)
        return own;
    if (m_reference == Reference::Algorithm)
        return {.label = own.label + " / " + shown(samples().algorithms()[m_referenceAlgorithm]).toStdString()};
    return {.label =
                (m_reference == Reference::Best ? Text::tr("%1 / best") : Text::tr("%1 / lower bound")).arg(own.label)};
}

Reading Plot::read(const std::vector<PlotCell>& cells)
{
    Reading reading;
    std::vector<double> means;
    for (const auto& [scenario, algorithm] : cells) {
        const Sample& sample = samples().at(scenario, algorithm);
        reading.feasible += static_cast<int>(sample.values.size());
        reading.runs += sample.runs();
        const auto scale = scaleOf(scenario);
        if (m_success || !scale || sample.values.empty())
            continue;
        reading.summary = dividedBy(evidence.statistics.scenarios[scenario].summaries[algorithm], *scale);
        means.push_back(reading.summary.mean);
    }
    if (m_success && reading.runs > 0)
        means = {100.0 * reading.feasible / reading.runs};
    if (m_success || cells.size() > 1)
        reading.summary = summarise(means);
    return reading;
}

void Plot::paint(const QString& layer, bool clipped, std::function<void(QPainter&)> painting)
{
    paintings.push_back(std::make_unique<Painting>(&chart, layer, clipped, std::move(painting)));
}

QCPGraph* Plot::addLevel(QCPAxis* along, QCPAxis* valueAxis, double value, const QPen& pen)
{
    auto* line = new QCPGraph(along, valueAxis);
    line->setData({along->range().lower, along->range().upper}, {value, value});
    line->setPen(pen);
    return line;
}

void Plot::addLowerBound(QCPAxis* along, QCPAxis* valueAxis)
{
    const double bound = lowerBoundOf(panel.scenario);
    if (const auto scale = scaleOf(panel.scenario); scale && bound > 0 && std::isfinite(bound)) {
        QCPGraph* line = addLevel(along, valueAxis, bound / *scale, QPen(colours().text, 1, Qt::DashLine));
        line->setName(Chart::tr("Lower bound"));
        line->addToLegend();
    }
}

void Plot::addReference(QCPAxis* along, QCPAxis* valueAxis) const
{
    if (relative())
        addLevel(along, valueAxis, 1, QPen(colours().muted, 0.8))->setLayer("grid");
}

void Plot::note(const std::string& text)
{
    if (std::ranges::count(notes, text) == 0)
        notes.push_back(text);
}

void Plot::noteFractions()
{
    if (!m_success)
        note(Text::tr(
            "Only runs that meet the deadline and budget are counted. A fraction shows how many runs meet them."));
}

void Plot::noteMisses()
{
    Names each;
    bool missed = false;
    for (int algorithm = 0; algorithm < algorithmCount(); ++algorithm) {
        Reading all;
        for (int scenario = 0; scenario < std::ssize(samples().scenarios()); ++scenario) {
            if (panel.scenario == kNone || scenario == panel.scenario) {
                all.feasible += static_cast<int>(samples().at(scenario, algorithm).values.size());
                all.runs += samples().at(scenario, algorithm).runs();
            }
        }
        missed = missed || all.missed();
        if (all.runs > 0)
            each.push_back((shown(samples().algorithms()[algorithm]) + QChar::Nbsp + all.fraction()).toStdString());
    }
    if (!missed)
        return;
    note(Text::tr("Runs that meet the deadline and budget:"));
    counts = join(each) + '.';
    note(counts);
}

void Plot::startMeans(Names header)
{
    header.push_back(measure().title());
    if (!m_success)
        header.insert(header.end(), {Text::tr("95% from"), Text::tr("95% to")});
    if (samples().constrained)
        header.insert(header.end(), {Text::tr("Feasible runs"), Text::tr("Runs")});
    table.header = std::move(header);
}

void Plot::addMean(std::vector<ReportCell> row, const Reading& reading)
{
    const auto cell = [&](double value) { return reading.summary.n > 0 ? value : qQNaN(); };
    row.emplace_back(cell(reading.summary.mean));
    if (!m_success)
        row.insert(row.end(), {cell(reading.summary.ciLow), cell(reading.summary.ciHigh)});
    if (samples().constrained)
        row.insert(row.end(), {static_cast<double>(reading.feasible), static_cast<double>(reading.runs)});
    table.rows.push_back(std::move(row));
}

bool hasLowerBound(const Evidence& evidence)
{
    return evidence.results && !evidence.statistics.samples.largerIsBetter &&
           (evidence.measureId == kObjectiveMeasure || evidence.measureId == evidence.results->design->objective);
}

void fitAxis(QCPAxis* axis, const std::string& title, bool fromZero)
{
    std::optional<QCPRange> all;
    for (const QCPAbstractPlottable* series : axis->plottables()) {
        bool found = false;
        const QCPRange range = series->keyAxis() == axis ? series->getKeyRange(found) : series->getValueRange(found);
        if (found)
            all = all ? all->expanded(range) : range;
    }
    QCPRange range = all.value_or(QCPRange());
    if (fromZero)
        range.expand(0);
    const double size = std::max(std::abs(range.lower), std::abs(range.upper));
    const double margin = 0.05 * (range.size() > 1e-9 * size ? range.size() : (size > 0 ? size : 1));
    Chart::makeNumberAxis(axis, qs(title));
    // With nothing plotted, any numbers would be made up.
    axis->setTickLabels(all.has_value());
    axis->setRange(fromZero && range.lower == 0 ? 0 : range.lower - margin, range.upper + margin);
}

void fitAxis(QCPAxis* axis, const Measure& measure, bool fromZero)
{
    fitAxis(axis, measure.title(), fromZero);
    if (qs(measure.unit) == unitSymbol(Unit::Seconds))
        Chart::makeTimeAxis(axis, qs(Measure{.label = measure.label, .unit = "%1"}.title()));
}

Measure measureOf(const Evidence& evidence)
{
    const Samples& samples = evidence.statistics.samples;
    if (!samples.unitSymbol.empty())
        return {evidence.measureId, samples.label, samples.unitSymbol, samples.largerIsBetter};
    return evidence.results ? findMeasure(evidence.measureId, evidence.results->design->objective)
                            : Measure{.label = samples.measure};
}

void nameTicks(QCPAxis* axis, const QMap<double, QString>& names)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const auto& [position, name] : names.asKeyValueRange())
        ticker->addTick(position, axis->parentPlot()->fontMetrics().elidedText(name, Qt::ElideMiddle, 190));
    axis->setTicker(ticker);
    axis->grid()->setVisible(false);
}

void showIntervals(QCPErrorBars* bars, QCPAbstractPlottable* points, const std::vector<Summary>& summaries,
                   const QColor& colour)
{
    bars->setDataPlottable(points);
    bars->setPen(QPen(colour, 1, Qt::SolidLine, Qt::FlatCap));
    bars->setSymbolGap(0);
    bars->setWhiskerWidth(4);
    for (const Summary& summary : summaries) {
        if (summary.sd > 0)
            bars->addData(summary.mean - summary.ciLow, summary.ciHigh - summary.mean);
        else
            bars->addData(qQNaN());
    }
}

QFont smallerFont(const Chart& chart)
{
    QFont font = chart.font();
    font.setPixelSize(QFontInfo(font).pixelSize() - 2);
    return font;
}

} // namespace cloudloom
