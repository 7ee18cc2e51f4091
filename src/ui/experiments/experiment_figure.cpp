#include "ui/experiments/experiment_figure.h"

#include "engine/statistics/findings.h"
#include "ui/experiments/experiment_chart.h"
#include "ui/experiments/plotting.h"
#include "ui/export/panels.h"

#include <iterator>

namespace cloudloom {
namespace {

constexpr std::size_t kMostUsualPanels = 12;
/// The least height of a panel's plot, and what a chart needs for its axes, in lines of text.
constexpr double kPanelLines = 7;
constexpr double kAxisLines = 4;

} // namespace

const Panel& findPanel(const std::vector<Panel>& panels, const std::string& name)
{
    // An id comes first, since that is how a panel is kept.
    if (const auto found = std::ranges::find(panels, name, &Panel::id); found != panels.end())
        return *found;
    Names titles;
    for (const Panel& each : panels) {
        const std::string number = std::to_string(titles.size() + 1);
        if (name == number || name == each.title)
            return each;
        titles.push_back(number + ' ' + excerpt(each.title));
    }
    throw InputError(Text::tr("Unknown panel %1. The panels are: %2.").arg(excerpt(name), join(titles)));
}

ExperimentFigure::ExperimentFigure(const PlotKind& kind, std::shared_ptr<const Evidence> evidence,
                                   std::optional<Panel> panel, FigureKeeper keeper)
    : m_kind(kind), m_evidence(std::move(evidence)), m_panel(std::move(panel)), m_keeper(std::move(keeper))
{
    m_evidences[{&spokenLanguage(), m_evidence->measureId}] = m_evidence;
}

ExperimentFigure::~ExperimentFigure() = default;

QString ExperimentFigure::name() const
{
    constexpr Text form = Text::tr("%1: %2");
    return qs(m_panel ? form.arg(m_kind.title, m_panel->title) : form.arg(Text::tr("Several panels"), m_kind.title));
}

std::string ExperimentFigure::key() const
{
    return (m_kind.followsMeasure ? m_evidence->measureId + '-' : "") + m_kind.id + (m_panel ? '/' + m_panel->id : "");
}

std::optional<Arguments> ExperimentFigure::kept() const
{
    if (!m_keeper.read)
        return std::nullopt;
    FigureSettings all = m_keeper.read();
    return all[all.contains(key()) ? key() : kAllFigures];
}

void ExperimentFigure::keep(const Arguments& settings)
{
    m_keeper.write(key(), settings);
}

std::shared_ptr<const Evidence> ExperimentFigure::evidenceFor(const std::string& measure)
{
    if (!m_evidence->results)
        return m_evidence;
    const std::string id = m_kind.followsMeasure || !m_kind.measures.empty() ? measure : kObjectiveMeasure;
    auto& evidence = m_evidences[{&spokenLanguage(), id}];
    if (!evidence)
        evidence = std::make_shared<Evidence>(m_evidence->results, id);
    return evidence;
}

std::vector<Panel> ExperimentFigure::usualPanels() const
{
    std::vector<Panel> panels = m_kind.panels(*m_evidence);
    // Panels of different builds do not belong side by side.
    const Panel last = panels.empty() ? Panel() : panels.back();
    std::erase_if(panels, [&](const Panel& panel) {
        return (panel.scenario == kNone) != (last.scenario == kNone) || panel.sweeps != last.sweeps;
    });
    panels.resize(std::min(panels.size(), kMostUsualPanels));
    return panels;
}

std::vector<Panel> ExperimentFigure::chosenPanels(const Names& wanted)
{
    const std::vector<Panel> all = m_kind.panels(*m_evidence);
    if (m_panel)
        return {*m_panel};
    if (wanted.empty() || all.empty())
        return usualPanels();
    std::vector<Panel> panels;
    for (const std::string& name : wanted) {
        if (name != kEveryPanel) {
            panels.push_back(findPanel(all, name));
            continue;
        }
        std::ranges::copy_if(all, std::back_inserter(panels),
                             [&](const Panel& panel) { return panel.scenario != kNone || all.size() == 1; });
    }
    return panels;
}

void ExperimentFigure::plot(const FigureStyle& style)
{
    if (m_plotted == std::tuple(style.language, style.given, figureWidth(style)))
        return;
    m_plotted.reset();
    m_shown.clear();
    const Speaking speaking(*style.language);
    const bool several = !m_panel && m_kind.followsMeasure && m_evidence->results && !style.plot.measures.empty();
    Names measures = several ? style.plot.measures : Names{m_evidence->measureId};
    if (!m_kind.measures.empty())
        measures = m_kind.measures;
    const std::vector<Panel> panels = chosenPanels(style.plot.panels);
    if (const std::size_t count = measures.size() * panels.size(); count > kMostPanels)
        throw InputError(Text::tr("A figure holds up to %1 panels, not %2.").arg(kMostPanels, count));
    for (const std::string& measure : measures) {
        for (const Panel& panel : panels) {
            Shown shown{evidenceFor(measure), panel, std::make_unique<ExperimentChart>()};
            shown.chart->setPlot(m_kind, shown.evidence, panel, style);
            shown.panel = shown.chart->panel();
            if (!shown.chart->showsPlaceholder())
                m_shown.push_back(std::move(shown));
        }
    }
    if (m_shown.empty())
        throw InputError(Text::tr("There is no chart %1. %2").arg(excerpt(m_kind.id), m_kind.whenEmpty));
    arrange(style, panels);
    m_plotted = {style.language, style.given, figureWidth(style)};
}

void ExperimentFigure::arrange(const FigureStyle& style, const std::vector<Panel>& panels)
{
    m_columns = style.plot.columns;
    if (m_kind.measures.empty())
        return;
    const int count = static_cast<int>(panels.size());
    if (m_columns == 0)
        m_columns = count > 1 && count <= mostColumns(style) ? count : static_cast<int>(m_kind.measures.size());
    if (m_columns != count) {
        std::ranges::stable_sort(
            m_shown, {}, [&](const Shown& shown) { return std::ranges::find(panels, shown.panel.id, &Panel::id); });
    }
}

Names ExperimentFigure::panelIds() const
{
    Names ids;
    for (const Shown& shown : m_shown) {
        if (std::ranges::count(ids, shown.panel.id) == 0)
            ids.push_back(shown.panel.id);
    }
    return ids;
}

bool ExperimentFigure::empty()
try {
    plot(FigureStyle());
    return false;
} catch (const InputError&) {
    return true;
}

void ExperimentFigure::addChoices(FigureTraits& traits, const FigureStyle& style)
{
    if (!m_panel) {
        traits.settings.insert({"panels", "columns"});
        const std::vector<Panel> usual = usualPanels();
        for (const Panel& panel : m_kind.panels(*m_evidence))
            traits.choices["panels"].push_back(
                {panel.id, qs(panel.title), std::ranges::count(usual, panel.id, &Panel::id) > 0});
    }
    if (!m_panel && m_kind.followsMeasure && m_evidence->results) {
        traits.settings.insert("measures");
        for (const Measure& measure : m_evidence->results->measures()) {
            const bool objective = measure.id == kObjectiveMeasure;
            const std::string label = objective ? Text::tr("Objective: %1").arg(measure.label) : measure.label;
            traits.choices["measures"].push_back({measure.id, qs(label), measure.id == m_evidence->measureId});
        }
        std::ranges::stable_partition(traits.choices["measures"], &FigureChoice::usual);
    }
    if (!m_kind.relates)
        return;
    traits.settings.insert("relative-to");
    std::vector<FigureChoice>& choices = traits.choices["relative-to"];
    choices = {
        {"", qs(Text::tr("Automatic"))}, {"none", qs(Text::tr("No reference"))}, {"best", qs(Text::tr("The best"))}};
    if (std::ranges::all_of(m_shown, [](const Shown& shown) { return hasLowerBound(*shown.evidence); }))
        choices.push_back({"bound", qs(Text::tr("The lower bound"))});
    for (const std::string& name : m_evidence->statistics.samples.algorithms())
        choices.push_back({name, qs(name)});
    Names keys;
    for (const FigureChoice& choice : choices) {
        if (lowerCase(choice.key) == lowerCase(style.plot.relativeTo))
            return;
        if (!choice.key.empty())
            keys.push_back(choice.key);
    }
    traits.objection =
        qs("relative-to: " +
           (lowerCase(style.plot.relativeTo) == "bound"
                ? Text::tr("Only the objective of an experiment has a lower bound, and only if it is minimised.").str()
                : Text::tr("%1 is not one of: %2").arg(excerpt(style.plot.relativeTo), join(keys))));
}

FigureTraits ExperimentFigure::traits(const FigureStyle& style)
{
    plot(style);
    FigureTraits traits = traitsOf(*(m_kind.measures.empty() ? m_shown.front() : m_shown.back()).chart, style);
    traits.names.clear();
    for (const Shown& shown : m_shown) {
        const FigureTraits own = traitsOf(*shown.chart, style);
        traits.settings.insert(own.settings.begin(), own.settings.end());
        // A panel may well have nothing in a range that suits the others.
        if (own.objection.isEmpty())
            traits.objection.clear();
        traits.names << shown.chart->ownNames();
        if (shown.chart->turns())
            traits.settings.insert("orientation");
        if (!shown.chart->notes().empty())
            traits.settings.insert("note");
    }
    for (std::size_t index = 0; !m_panel && index < m_shown.size(); ++index)
        traits.names << titleOf(m_shown[index], FigureStyle());
    traits.names.removeDuplicates();
    addChoices(traits, style);
    return traits;
}

QString ExperimentFigure::titleOf(const Shown& shown, const FigureStyle& style) const
{
    const auto differ = [&](auto part) {
        return std::ranges::any_of(m_shown, [&](const Shown& other) { return part(other) != part(shown); });
    };
    const bool measures = differ([](const Shown& each) { return each.evidence->measureId; });
    const bool panels = differ([](const Shown& each) { return each.panel.id; });
    // The axes name the measure and the sweeps.
    const QString own = qs(measures && !panels ? measureOf(*shown.evidence).label : shown.panel.subject);
    return style.captions.nameFor(own);
}

std::string ExperimentFigure::note() const
{
    // Panels that say the same say it once.
    Names texts;
    std::map<std::string, QStringList> letters;
    for (int index = 0; index < std::ssize(m_shown); ++index) {
        for (const std::string& text : m_shown[index].chart->notes()) {
            if (!letters.contains(text))
                texts.push_back(text);
            letters[text] << panelLetter(index);
        }
    }
    for (std::string& text : texts) {
        const bool counts =
            std::ranges::any_of(m_shown, [&](const Shown& shown) { return shown.chart->counts() == text; });
        if (counts && m_shown.size() > 1)
            text.insert(0, (letters[text].join(", ") + QChar::Nbsp).toStdString());
    }
    return join(texts, " ");
}

Drawing ExperimentFigure::draw(const FigureStyle& style)
{
    plot(style);
    const Speaking speaking(*style.language);
    FigureStyle laidOut = style;
    laidOut.plot.columns = m_columns;
    double lines = 0;
    std::vector<FigurePanel> panels;
    for (const Shown& shown : m_shown) {
        lines = std::max(lines, shown.chart->linesNeeded());
        panels.push_back({shown.chart.get(), titleOf(shown, style),
                          !m_kind.measures.empty() && shown.evidence->measureId == kSuccessMeasure});
    }
    lines = std::max(lines, kPanelLines);
    if (panels.size() > 1)
        return drawPanels(panels, laidOut, {qs(note()), lines * kLinePixels});
    Chart& chart = *panels.front().chart;
    // It keeps the room for its plot that the preset gives, whatever its legend and its note take.
    lines = std::max(lines, 10.0) + kAxisLines + chart.legend->itemCount() / 3.0;
    return drawFigure(chart, style, {qs(note()), lines * kLinePixels});
}

std::string ExperimentFigure::caption(const FigureStyle& style)
{
    plot(style);
    const Speaking speaking(*style.language);
    const Shown& first = m_shown.front();
    Names measures;
    for (const Shown& shown : m_shown) {
        const std::string label = measureOf(*shown.evidence).label;
        if (m_kind.followsMeasure && std::ranges::count(measures, label) == 0)
            measures.push_back(label);
    }
    std::string text = measures.empty() ? m_kind.title.str() : join(measures);
    if (panelIds().size() == 1 && first.panel.scenario != kNone)
        text = Text::tr("%1: %2").arg(text, style.captions.nameFor(qs(first.panel.subject)).toStdString());
    Names parts{Text::tr("%1. %2").arg(text, m_kind.explanation), style.note ? "" : note()};
    const Samples& samples = first.evidence->statistics.samples;
    constexpr std::size_t mostCaveats = 4;
    Names caveats = firstCaveats(samples, mostCaveats);
    if (m_shown.size() == 1 && first.panel.scenario != kNone && first.panel.sweeps.empty()) {
        caveats = samples.generalCaveats;
        std::ranges::move(samples.caveatsOn(first.panel.scenario), std::back_inserter(caveats));
    }
    parts.insert(parts.end(), caveats.begin(), caveats.end());
    std::erase(parts, "");
    return join(parts, " ");
}

std::function<ReportTable()> ExperimentFigure::tableLater(const FigureStyle& style)
{
    plot(style);
    const Speaking speaking(*style.language);
    ReportTable all = m_shown.front().chart->table();
    if (m_shown.size() > 1) {
        // The success rate has no columns for the feasible runs.
        const Names own = std::ranges::max_element(m_shown, {}, [](const Shown& shown) {
                              return shown.chart->header().size();
                          })->chart->header();
        all = {m_kind.title, {Text::tr("Panel")}};
        all.header.insert(all.header.end(), own.begin(), own.end());
        for (int index = 0; index < std::ssize(m_shown); ++index) {
            ReportTable table = m_shown[index].chart->table();
            std::string title =
                (panelLetter(index) + ' ' + style.captions.nameFor(qs(m_shown[index].panel.subject))).toStdString();
            // A column that holds another quantity in each panel is named with the panel.
            for (std::size_t column = 0; column < table.header.size(); ++column) {
                if (std::ranges::any_of(m_shown, [&](const Shown& other) {
                        return column < other.chart->header().size() && other.chart->header()[column] != own[column];
                    })) {
                    all.header[column + 1] = Text::tr("Value");
                    title += ", " + table.header[column];
                }
            }
            for (std::vector<ReportCell>& row : table.rows) {
                row.resize(own.size());
                row.insert(row.begin(), title);
                all.rows.push_back(std::move(row));
            }
        }
    }
    all.caption = withCaveats(all.caption, m_shown.front().evidence->statistics.samples);
    all.note = note();
    return [table = std::move(all)] { return table; };
}

} // namespace cloudloom
